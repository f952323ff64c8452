#include "json/transcript_json.hpp"

namespace redherring {
namespace {

/// Only the few lines that are more than plain output are listed.
Json encode_marks(const std::vector<KeptLine>& lines) {
  Json list = Json::array();
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const KeptLine& kept = lines[index];
    if (kept.marks == LineMarks{.is_usual = kept.marks.is_usual} && kept.copies == 0 &&
        kept.lines_left_out == 0)
      continue;
    list.push_back({{"index", index},
                    {"kind", name_of(kept.marks.kind)},
                    {"cut", kept.marks.is_cut},
                    {"exit_code", kept.marks.exit_code ? Json(*kept.marks.exit_code) : Json()},
                    {"copies", kept.copies},
                    {"lines_left_out", kept.lines_left_out},
                    {"follows_command", kept.follows_command}});
    if (kept.marks.batch_state) list.back()["batch_state"] = name_of(*kept.marks.batch_state);
  }
  return list;
}

void decode_marks(const Json& list, std::vector<KeptLine>& lines) {
  for (const Json& marks : list) {
    KeptLine& kept = lines.at(marks.at("index").get<std::size_t>());
    kept.marks = {from_name<LineKind>(text_at(marks, "kind")).value_or(LineKind::output),
                  flag_at(marks, "cut")};
    if (const auto code = integer_at(marks, "exit_code"))
      kept.marks.exit_code = static_cast<std::int32_t>(*code);
    kept.marks.batch_state = from_name<BatchState>(text_at(marks, "batch_state"));
    kept.copies = integer_at(marks, "copies").value_or(0);
    kept.lines_left_out = integer_at(marks, "lines_left_out").value_or(0);
    kept.follows_command = flag_at(marks, "follows_command");
  }
}

/// A digit for each line, or nothing where there was no baseline.
std::string encode_usual_lines(const std::vector<KeptLine>& lines) {
  std::string digits;
  for (const KeptLine& kept : lines) digits += kept.marks.is_usual ? '1' : '0';
  return digits.substr(0, digits.rfind('1') + 1);
}

void decode_usual_lines(const std::string& digits, std::vector<KeptLine>& lines) {
  for (std::size_t index = 0; index < digits.size(); ++index)
    lines.at(index).marks.is_usual = digits[index] == '1';
}

Json encode_kept_step(const KeptStep& kept) {
  const Step& step = kept.step;
  return {{"has_header", !step.header.text.empty()},
          {"name", step.name},
          {"env", step.env},
          {"sandbox", step.sandbox ? Json(name_of(step.sandbox->kind)) : Json()},
          {"sandbox_command", step.sandbox.value_or(Sandbox{}).command},
          {"teardown", step.is_teardown},
          {"ending", name_of(step.ending)},
          {"exit_code", or_null(step.exit_code)},
          {"ending_line", step.ending_line},
          {"silent_seconds", or_null(step.silent_seconds)},
          {"follows_work", step.follows_work},
          {"has_all_matches", kept.has_all_matches},
          {"lines", kept.lines.size()},
          {"usual", encode_usual_lines(kept.lines)},
          {"marks", encode_marks(kept.lines)}};
}

Step decode_kept_step(const Json& object) {
  Step step{.name = text_at(object, "name"),
            .env = object.at("env").get<Variables>(),
            .is_teardown = flag_at(object, "teardown"),
            .ending = from_name<StepEnding>(text_at(object, "ending")).value_or(StepEnding::error),
            .exit_code = integer_at(object, "exit_code"),
            .ending_line = integer_at(object, "ending_line").value_or(0),
            .silent_seconds = integer_at(object, "silent_seconds"),
            .follows_work = object.value("follows_work", false)};
  if (const auto kind = from_name<Sandbox::Kind>(text_at(object, "sandbox")))
    step.sandbox = Sandbox{*kind, text_at(object, "sandbox_command")};
  return step;
}

}  // namespace

Json encode_structure(const Transcript& transcript) {
  Json steps = Json::array();
  for (const KeptStep& kept : transcript.steps) steps.push_back(encode_kept_step(kept));
  return {{"excerpt", transcript.job.is_excerpt},
          {"header_lines", transcript.job.header.size()},
          {"steps", steps}};
}

Transcript decode_transcript(const Json& structure, const std::vector<LogLine>& lines) {
  std::size_t next = 0;
  Transcript transcript{.job = {.is_excerpt = flag_at(structure, "excerpt")}};
  for (auto left = structure.at("header_lines").get<std::size_t>(); left > 0; --left)
    transcript.job.header.push_back(lines.at(next++));
  for (const Json& object : structure.at("steps")) {
    KeptStep& kept = transcript.steps.emplace_back(
        KeptStep{decode_kept_step(object), {}, flag_at(object, "has_all_matches")});
    if (flag_at(object, "has_header")) kept.step.header = lines.at(next++);
    for (auto left = object.at("lines").get<std::size_t>(); left > 0; --left)
      kept.lines.push_back({lines.at(next++)});
    decode_marks(object.at("marks"), kept.lines);
    decode_usual_lines(text_at(object, "usual"), kept.lines);
  }
  return transcript;
}

}  // namespace redherring
