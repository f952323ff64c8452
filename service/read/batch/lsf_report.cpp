#include "read/batch/lsf_report.hpp"

#include <algorithm>
#include <string>

#include <re2/re2.h>

#include "read/batch/messages.hpp"
#include "read/batch/node_list.hpp"
#include "read/batch/quantities.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

constexpr std::string_view script_heading = "Your job looked like:";

bool is_lsf_rule(std::string_view text) {
  return text.size() == 60 && text.find_first_not_of('-') == std::string_view::npos;
}

}  // namespace

bool LsfReport::starts_at(std::string_view text) {
  return text.starts_with("Sender: LSF System") || text == script_heading;
}

bool LsfReport::read(std::int64_t number, std::string_view text) {
  // LSF shows 50 lines of a script. One that goes on was cut when it was pasted.
  constexpr int max_script_lines = 80;
  if (trim(text).empty()) return true;
  switch (section_) {
    case Section::heading:
      if (text != script_heading) return read_heading(text) || read_outcome(number, text);
      section_ = Section::before_script;
      return true;
    case Section::before_script:
      section_ = Section::script;
      return is_lsf_rule(text);
    case Section::script:
      if (is_lsf_rule(text)) section_ = Section::outcome;
      return ++script_lines_ <= max_script_lines;
    case Section::outcome:
      return read_outcome(number, text);
    case Section::over:
      break;
  }
  return false;
}

bool LsfReport::read_heading(std::string_view text) {
  static const RE2 subject(R"(^Subject: Job (\d+(?:\[\d+\])?): <(.*?)>(?: in cluster <(.*)>)? \w+$)");
  static const RE2 hosts(R"((?:^Job was executed on host\(s\)|^ +) <(?:\d+\*)?([\w.-]+)>)");
  static const RE2 other(
      R"(^Sender: LSF|^Job <|> was used as the |^(?:Started|Terminated|Results reported) (?:at|on) )");
  BatchJob& job = statement_.job;
  if (std::string host; RE2::PartialMatch(text, hosts, &host)) {
    if (job.nodes.size() < max_allocated_nodes && std::ranges::count(job.nodes, host) == 0)
      job.nodes.push_back(host);
    return true;
  }
  return RE2::PartialMatch(text, subject, &job.id, &job.name, &job.cluster) || RE2::PartialMatch(text, other);
}

bool LsfReport::read_outcome(std::int64_t number, std::string_view text) {
  static const RE2 exited(
      R"(^Exited(?: with exit code (\d{1,3})| with signal termination: (\d{0,2}).*)?\.?$)");
  static const RE2 usage(R"(^ +([A-Z][A-Za-z ]+?) +: +(\S.*))");
  BatchJob& job = statement_.job;
  const auto end_as = [&](BatchState state) {
    if (state <= job.state) return;
    job.state = state;
    statement_.ending = {number, std::string(text)};
  };
  std::string first;
  std::string second;
  if (const auto message = text.starts_with("TERM_") ? read_scheduler_message(number, text) : std::nullopt) {
    end_as(message->job.state.value_or(BatchState::failed));
  } else if (text == "Successfully completed.") {
    end_as(BatchState::completed);
    job.exit_code = 0;
  } else if (RE2::PartialMatch(text, exited, &first, &second)) {
    end_as(BatchState::failed);
    job.exit_code = parse_integer(first);
    job.signal = parse_integer(second);
  } else if (job.state && RE2::PartialMatch(text, usage, &first, &second)) {
    if (first == "Run time") job.seconds = seconds_in(second);
    if (first == "Max Memory") job.memory_bytes = bytes_in(second);
    if (first == "Total Requested Memory") job.limit_memory_bytes = bytes_in(second);
  } else if (text.starts_with("The output (if any) ")) {
    is_above_output_ = text.ends_with("follows:");
    section_ = Section::over;
  } else {
    return text == "Resource usage summary:" || text.starts_with("    (Delta: ");
  }
  return true;
}

}  // namespace redherring
