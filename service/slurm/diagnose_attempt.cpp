#include "slurm/diagnose_attempt.hpp"

#include <ranges>

#include <fmt/core.h>

#include "read/bytes/clean.hpp"
#include "read/output/message.hpp"

namespace redherring {
namespace {

/// Lines `first` to `last` of the whole text become `first + shift` and so on, and the others lose their
/// number.
void renumber_lines(Diagnosis& diagnosis, std::int64_t first, std::int64_t last, std::int64_t shift) {
  const auto renumber = [&](std::int64_t& number) {
    number = number >= first && number <= last ? number + shift : 0;
  };
  for (auto* failures : {&diagnosis.failures, &diagnosis.recovered, &diagnosis.tolerated}) {
    for (Failure& failure : *failures) {
      if (failure.cause) renumber(failure.cause->line.number);
      for (LogLine& line : failure.evidence) renumber(line.number);
    }
  }
  for (Mention& mention : diagnosis.also) renumber(mention.line);
}

std::int64_t line_of_cause(const Diagnosis& diagnosis) {
  const auto& failures = diagnosis.failures.empty() ? diagnosis.tolerated : diagnosis.failures;
  return failures.empty() ? 0 : failures.front().cause.value_or(Cause{}).line.number;
}

}  // namespace

DiagnosedAttempt diagnose_attempt(const Matcher& matcher, const AttemptText& text) {
  constexpr std::size_t max_steps_named = 5;
  DiagnosedAttempt result;
  Diagnosis& diagnosis = result.diagnosis;
  Diagnoser diagnoser(matcher, {.jobs = JobCount::one},
                      [&](DiagnosedJob job) { diagnosis = std::move(job.diagnosis); });
  const std::vector<std::int64_t> lines =
      read_text(text, [&](std::string_view bytes) { diagnoser.feed(bytes); });
  diagnoser.finish();

  const std::int64_t cause = line_of_cause(diagnosis);
  const bool is_in_errors = lines.size() > 1 && cause > lines[0] && cause <= lines[0] + lines[1];
  if (lines.empty()) {
    renumber_lines(diagnosis, 0, 0, 0);
  } else {
    const OutputPart& part = text.parts[is_in_errors ? 1 : 0];
    const std::int64_t before = is_in_errors ? lines[0] : 0;
    renumber_lines(diagnosis, before + 1, before + lines[is_in_errors ? 1 : 0], part.lines_before - before);
    result.file = part.path;
  }

  const SlurmAttempt& attempt = text.attempt;
  if (diagnosis.batch) diagnosis.batch->name = quote(clean(attempt.name));
  diagnosis.job = quote(clean(fmt::format("{} ({})", attempt.name, attempt.id)));
  for (const std::string& notice : text.notices) diagnosis.notices.push_back(quote(clean(notice)));
  if (diagnosis.failures.empty()) {
    for (const std::string& step : attempt.failed_steps | std::views::take(max_steps_named))
      diagnosis.notices.push_back(quote(clean("The job completed, but " + step + '.')));
  }
  return result;
}

}  // namespace redherring
