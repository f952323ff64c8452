#include "json/diagnosis_json.hpp"

#include <algorithm>

#include "model/mention.hpp"

namespace redherring {
namespace {

template <typename T>
Json encode_all(const std::vector<T>& values, Json (*encode_one)(const T&)) {
  Json array = Json::array();
  for (const T& value : values) array.push_back(encode_one(value));
  return array;
}

template <typename T>
std::vector<T> decode_all(const Json& array, T (*decode_one)(const Json&)) {
  std::vector<T> values;
  for (const Json& value : array) values.push_back(decode_one(value));
  return values;
}

std::string decode_text(const Json& text) {
  return text.get<std::string>();
}

Verdict verdict_in(const Json& object) {
  return from_name<Verdict>(text_at(object, "verdict")).value_or(Verdict::unknown);
}

Json number_of(const LogLine& line) {
  return line.number > 0 ? Json(line.number) : Json();
}

Json encode_line(const LogLine& line) {
  return {{"line", number_of(line)}, {"text", line.text}};
}

LogLine decode_line(const Json& object) {
  return {integer_at(object, "line").value_or(0), text_at(object, "text")};
}

Json encode_cause(const Cause& cause) {
  return {{"signature", or_null(cause.signature)},
          {"title", or_null(cause.title)},
          {"line", number_of(cause.line)},
          {"text", cause.line.text}};
}

Json encode_mention(const Mention& mention) {
  return {{"signature", mention.signature},      {"title", mention.title}, {"role", name_of(mention.role)},
          {"verdict", or_null(mention.verdict)}, {"line", mention.line},   {"count", mention.count}};
}

Mention decode_mention(const Json& object) {
  return {.signature = text_at(object, "signature"),
          .title = text_at(object, "title"),
          .role = from_name<Role>(text_at(object, "role")).value_or(Role::consequence),
          .verdict = from_name<Verdict>(text_at(object, "verdict")),
          .line = integer_at(object, "line").value_or(0),
          .count = integer_at(object, "count").value_or(1)};
}

Fix decode_fix(const Json& object) {
  Fix fix{.summary = text_at(object, "summary"),
          .command = text_at(object, "command"),
          .stacks = decode_all(member(object, "stacks"), decode_text),
          .cost = text_at(object, "cost"),
          .proof = text_at(object, "proof"),
          .is_safe = flag_at(object, "safe"),
          .already_set = flag_at(object, "already_set"),
          .pass_through = text_at(object, "pass_through"),
          .ci = from_name<CiSystem>(text_at(object, "ci"))};
  for (const auto& [name, value] : member(object, "env").items())
    fix.env.emplace_back(name, decode_text(value));
  return fix;
}

Json encode_step(const FailedStep& step) {
  return {{"header", or_null(step.header)},
          {"name", or_null(step.name)},
          {"exit_code", or_null(step.exit_code)},
          {"verdict", name_of(step.verdict)}};
}

FailedStep decode_step(const Json& object) {
  return {text_at(object, "header"), text_at(object, "name"), integer_at(object, "exit_code"),
          verdict_in(object)};
}

/// GitHub also stands for a log that does not tell, so it is not named.
Json encode_ci(std::optional<CiSystem> ci) {
  return ci == CiSystem::github ? Json() : or_null(ci);
}

Json encode_runner(const Runner& runner) {
  const std::string origin = runner.hostname_from_header ? "header" : "output";
  return {{"hostname", or_null(runner.hostname)},
          {"hostname_from", or_null(runner.hostname.empty() ? "" : origin)},
          {"name", or_null(runner.name)},
          {"nodes", runner.nodes},
          {"nodes_at_fault", runner.nodes_at_fault},
          {"kind", or_null(runner.kind)},
          {"image", or_null(runner.image)},
          {"image_version", or_null(runner.image_version)},
          {"region", or_null(runner.region)},
          {"ci", encode_ci(runner.ci)}};
}

Runner decode_runner(const Json& object) {
  return {.hostname = text_at(object, "hostname"),
          .hostname_from_header = text_at(object, "hostname_from") == "header",
          .name = text_at(object, "name"),
          .nodes = decode_all(member(object, "nodes"), decode_text),
          .nodes_at_fault = decode_all(member(object, "nodes_at_fault"), decode_text),
          .kind = text_at(object, "kind"),
          .image = text_at(object, "image"),
          .image_version = text_at(object, "image_version"),
          .region = text_at(object, "region"),
          .ci = from_name<CiSystem>(text_at(object, "ci")).value_or(CiSystem::github)};
}

Json encode_batch(const BatchJob& job) {
  return {{"scheduler", name_of(job.scheduler)},
          {"id", or_null(job.id)},
          {"name", or_null(job.name)},
          {"cluster", or_null(job.cluster)},
          {"attempt", or_null(job.attempt)},
          {"nodes", job.nodes},
          {"state", or_null(job.state)},
          {"exit_code", or_null(job.exit_code)},
          {"signal", or_null(job.signal)},
          {"seconds", or_null(job.seconds)},
          {"limit_seconds", or_null(job.limit_seconds)},
          {"memory_bytes", or_null(job.memory_bytes)},
          {"limit_memory_bytes", or_null(job.limit_memory_bytes)}};
}

BatchJob decode_batch(const Json& object) {
  return {.scheduler = from_name<Scheduler>(text_at(object, "scheduler")).value_or(Scheduler::slurm),
          .id = text_at(object, "id"),
          .name = text_at(object, "name"),
          .cluster = text_at(object, "cluster"),
          .attempt = integer_at(object, "attempt"),
          .nodes = decode_all(member(object, "nodes"), decode_text),
          .state = from_name<BatchState>(text_at(object, "state")),
          .exit_code = integer_at(object, "exit_code"),
          .signal = integer_at(object, "signal"),
          .seconds = integer_at(object, "seconds"),
          .limit_seconds = integer_at(object, "limit_seconds"),
          .memory_bytes = integer_at(object, "memory_bytes"),
          .limit_memory_bytes = integer_at(object, "limit_memory_bytes")};
}

Json encode_interruption(const Interruption& interruption) {
  return {{"last_test", or_null(interruption.last_test)},
          {"silent_seconds", or_null(interruption.silent_seconds)}};
}

Json encode_weighed(const Weighed& weighed) {
  return {{"signature", weighed.signature},  {"verdict", or_null(weighed.verdict)},
          {"line", number_of(weighed.line)}, {"text", weighed.line.text},
          {"count", weighed.count},          {"part", name_of(weighed.part)},
          {"fault", or_null(weighed.fault)}};
}

/// With room for all that a diagnosis has, since an ordered object copies its members whenever it grows.
Json roomy_object() {
  constexpr std::size_t members = 24;
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(members);
  return object;
}

/// The members that a diagnosis repeats of its gravest failure.
void add_main_members(Json& object, const Failure& failure) {
  object["verdict"] = name_of(failure.verdict);
  object["cause"] = failure.cause ? encode_cause(*failure.cause) : Json();
  object["explanation"] = or_null(failure.explanation);
  object["evidence"] = encode_all(failure.evidence, encode_line);
  object["fixes"] = encode_all<Fix>(failure.fixes, encode);
  object["references"] = failure.references;
  object["fingerprint"] = or_null(failure.fingerprint);
  object["distinctive"] = failure.is_distinctive;
  object["step"] = failure.step ? encode_step(*failure.step) : Json();
  object["tests_lost"] = or_null(failure.tests_lost);
  object["interruption"] = failure.interruption ? encode_interruption(*failure.interruption) : Json();
}

/// All but `failures` and `recovered`.
void add_outline(Json& object, const Diagnosis& diagnosis) {
  static const Failure none{.verdict = Verdict::passed};
  object["job"] = or_null(diagnosis.job);
  add_main_members(object, diagnosis.failures.empty() ? none : diagnosis.failures.front());
  // It is about the step, whichever of its failures is the gravest.
  const auto stopped = std::ranges::find_if(
      diagnosis.failures, [](const Failure& each) { return each.interruption.has_value(); });
  if (stopped != diagnosis.failures.end())
    object["interruption"] = encode_interruption(*stopped->interruption);
  object["also"] = encode_all(diagnosis.also, encode_mention);
  object["failed_steps"] = encode_all(diagnosis.failed_steps, encode_step);
  object["runner"] = encode_runner(diagnosis.runner);
  object["notices"] = diagnosis.notices;
  object["batch"] = diagnosis.batch ? encode_batch(*diagnosis.batch) : Json();
  object["tolerated"] = encode_all<Failure>(diagnosis.tolerated, encode);
}

/// Release 0.1 stored one failure for each job. It named the signature of an `unknown` one under `also`.
Failure only_failure_of(const Json& diagnosis, const std::vector<Mention>& also) {
  Failure failure = decode_failure(diagnosis);
  const Cause cause = failure.cause.value_or(Cause{});
  const auto mention = std::ranges::find(also, cause.title, &Mention::title);
  failure.signature = cause.signature.empty() && mention != also.end() ? mention->signature : cause.signature;
  return failure;
}

}  // namespace

Json encode(const Fix& fix) {
  Json env = Json::object();
  for (const auto& [name, value] : fix.env) env[name] = value;
  return {{"summary", fix.summary},          {"env", env},
          {"command", or_null(fix.command)}, {"stacks", fix.stacks},
          {"cost", or_null(fix.cost)},       {"proved", !fix.proof.empty()},
          {"proof", or_null(fix.proof)},     {"safe", fix.is_safe},
          {"already_set", fix.already_set},  {"pass_through", or_null(fix.pass_through)},
          {"ci", encode_ci(fix.ci)}};
}

Json encode(const Failure& failure) {
  Json object = roomy_object();
  object["test"] = or_null(failure.test);
  object["parent"] = or_null(failure.parent);
  add_main_members(object, failure);
  object["rule"] = or_null(failure.rule);
  object["signature"] = or_null(failure.signature);
  object["former_fingerprint"] = or_null(failure.former_fingerprint);
  object["manner"] = or_null(failure.manner);
  object["tries"] = failure.tries;
  return object;
}

Json encode(const Diagnosis& diagnosis) {
  Json object = roomy_object();
  add_outline(object, diagnosis);
  object["failures"] = encode_all<Failure>(diagnosis.failures, encode);
  object["recovered"] = encode_all<Failure>(diagnosis.recovered, encode);
  return object;
}

void write_json(const Json& first_members, const Diagnosis& diagnosis, const JsonExtras& extras,
                const std::function<void(std::string_view)>& write) {
  Json outline = roomy_object();
  outline.update(first_members);
  add_outline(outline, diagnosis);
  std::string opening = to_text(outline);
  opening.back() = ',';
  const auto write_all = [&](const std::vector<Failure>& failures) {
    for (const Failure& failure : failures) {
      Json object = encode(failure);
      if (extras.with_observations) object["observations"] = encode_all(failure.observations, encode_weighed);
      if (&failure != &failures.front()) write(",");
      write(to_text(object));
    }
  };
  write(opening + R"("failures":[)");
  write_all(diagnosis.failures);
  write(R"(],"recovered":[)");
  write_all(diagnosis.recovered);
  if (extras.tests == nullptr) return write("]}");

  write(R"(],"tests":[)");
  for (const TestResult& test : extras.tests->named) {
    if (&test != &extras.tests->named.front()) write(",");
    write(to_text({{"name", test.name},
                   {"outcome", name_of(test.outcome)},
                   {"parent", or_null(test.parent)},
                   {"runner", name_of(test.runner)}}));
  }
  write(R"(],"unnamed_passes":)" + std::to_string(extras.tests->unnamed_passes) + '}');
}

Failure decode_failure(const Json& object) {
  Failure failure{.test = text_at(object, "test"),
                  .parent = text_at(object, "parent"),
                  .verdict = verdict_in(object),
                  .rule = from_name<Rule>(text_at(object, "rule")),
                  .signature = text_at(object, "signature"),
                  .explanation = text_at(object, "explanation"),
                  .evidence = decode_all(member(object, "evidence"), decode_line),
                  .fixes = decode_all(member(object, "fixes"), decode_fix),
                  .references = decode_all(member(object, "references"), decode_text),
                  .fingerprint = text_at(object, "fingerprint"),
                  .former_fingerprint = text_at(object, "former_fingerprint"),
                  .is_distinctive = flag_at(object, "distinctive"),
                  .manner = text_at(object, "manner"),
                  .tries = integer_at(object, "tries").value_or(1),
                  .tests_lost = from_name<TestsLost>(text_at(object, "tests_lost"))};
  if (const Json& cause = member(object, "cause"); !cause.is_null()) {
    failure.cause = Cause{text_at(cause, "signature"), text_at(cause, "title"), decode_line(cause)};
  }
  if (const Json& step = member(object, "step"); !step.is_null()) failure.step = decode_step(step);
  if (const Json& stop = member(object, "interruption"); !stop.is_null()) {
    failure.interruption = Interruption{text_at(stop, "last_test"), integer_at(stop, "silent_seconds")};
  }
  return failure;
}

Diagnosis decode_diagnosis(const Json& object) {
  Diagnosis diagnosis{.job = text_at(object, "job"),
                      .failures = decode_all(member(object, "failures"), decode_failure),
                      .recovered = decode_all(member(object, "recovered"), decode_failure),
                      .tolerated = decode_all(member(object, "tolerated"), decode_failure),
                      .also = decode_all(member(object, "also"), decode_mention),
                      .failed_steps = decode_all(member(object, "failed_steps"), decode_step),
                      .notices = decode_all(member(object, "notices"), decode_text),
                      .runner = decode_runner(member(object, "runner"))};
  if (const Json& batch = member(object, "batch"); !batch.is_null()) diagnosis.batch = decode_batch(batch);
  if (diagnosis.failures.empty() && verdict_in(object) != Verdict::passed)
    diagnosis.failures.push_back(only_failure_of(object, diagnosis.also));
  // Earlier releases stored these.
  std::erase_if(diagnosis.also, [&](const Mention& mention) {
    return !diagnosis.failures.empty() && restates_cause(mention, diagnosis.failures.front());
  });
  return diagnosis;
}

}  // namespace redherring
