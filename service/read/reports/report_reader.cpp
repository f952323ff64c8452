#include "read/reports/report_reader.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>
#include <re2/re2.h>

#include "read/bytes/clean.hpp"
#include "read/bytes/line_splitter.hpp"
#include "read/input_error.hpp"
#include "read/output/hosts.hpp"
#include "read/runner_names.hpp"
#include "read/tests/pytest_ids.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

std::string on_one_line(std::string_view text) {
  return clean(squeeze(text.substr(0, 2 * max_test_name_bytes)));
}

}  // namespace

bool is_test_report(std::string_view start) {
  static const RE2 xml(R"(^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*<(?:\?xml|!--|testsuites?[\s/>]|Site\s))",
                       RE2::Latin1);
  std::string narrow(start.substr(0, bytes_that_show_a_report));
  // UTF-16
  std::erase(narrow, '\0');
  return RE2::PartialMatch(narrow, xml);
}

ReportReader::ReportReader(TranscriptListener& listener)
    : listener_(listener),
      report_listener_{[this](const ReportedTest& test) { add_test(test); },
                       [this](const std::string& hostname) { hostname_ = hostname; }} {}

void ReportReader::feed(std::string_view bytes) {
  if (!xml_) {
    // What is pasted often starts with a blank line, which XML forbids.
    bytes.remove_prefix(std::min(bytes.find_first_not_of(" \t\r\n"), bytes.size()));
    if (bytes.empty()) return;
    xml_.emplace(static_cast<XmlListener&>(*this));
  }
  xml_->feed(bytes);
}

void ReportReader::end_report() {
  if (xml_) xml_->finish();
  xml_.reset();
  format_.reset();
}

void ReportReader::start(const XmlElement& element) {
  if (!format_) {
    if (element.name == "Site") {
      format_ = make_ctest_xml_reader(report_listener_);
    } else if (element.name == "testsuites" || element.name == "testsuite") {
      format_ = make_junit_reader(report_listener_);
    } else {
      throw InputError(
          fmt::format("it is XML that starts with <{}>, and neither JUnit XML nor CTest's Test.xml",
                      shorten(element.name, 60)));
    }
  }
  format_->start(element);
}

void ReportReader::add_test(const ReportedTest& test) {
  const std::string name = on_one_line(test.name);
  const std::string parent = on_one_line(test.parent);
  ++tests_;
  if (!parent.empty()) ledger_.add_reported({test.runner}, {parent, test.outcome});
  ledger_.add_reported({parent.empty() ? test.runner : TestRunner::tap, parent,
                        parent.empty() ? TestRunner::other : test.runner},
                       {name, test.outcome});
  if (test.runner == TestRunner::ctest || test.runner == TestRunner::meson) {
    AnyRunner nested(ledger_, {.parent = name, .parent_runner = test.runner});
    test.printed.for_each([&](const LogLine& line, bool) { nested.read(RunnerLine(clean(line.text))); });
    nested.stop();
  }
  if (test.outcome == TestOutcome::failed) ++failed_tests_;
  if (test.outcome >= TestOutcome::flaky) write_failure(test);
}

void ReportReader::write_failure(const ReportedTest& test) {
  constexpr std::array endings{"failure", "time-out", "crash", "missed start"};
  const std::string name = on_one_line(test.parent.empty() ? test.name : test.parent);
  if (test.runner == TestRunner::pytest && contains(name, "::")) {
    // In pytest's own words, a failure has the fingerprint that it has in a log.
    if (test.outcome == TestOutcome::flaky) return write(test.line, name + " RERUN");
    write(test.line, fmt::format("________ {} ________", pytest_heading_of(name)));
    write_output(test.details);
    if (!test.printed.empty()) write(last_line_, "--- Captured stdout call ---");
    write_output(test.printed);
    return write(last_line_, fmt::format("FAILED {} - {}", name, on_one_line(test.message)));
  }
  write(test.line,
        fmt::format("Reported {} of test {}", endings.at(static_cast<std::size_t>(test.ending)), name));
  write_output(test.printed);
  write_output(test.details);
  if (test.outcome != TestOutcome::flaky) return write(last_line_, "End of the reported test");
  write(last_line_, "Reported next try of test " + name);
  write(last_line_, "Reported later pass of test " + name);
}

void ReportReader::write_output(const ReportedOutput& output) {
  output.for_each([&](const LogLine& line, bool is_cut) {
    const std::string text = clean(std::string_view(line.text).substr(0, max_line_bytes));
    write(line.number, std::string_view(text).substr(0, text.find_last_not_of(" \t") + 1),
          {.is_cut = is_cut});
  });
}

void ReportReader::write(std::int64_t number, std::string_view text, const LineMarks& marks) {
  // A transcript's numbers never fall.
  last_line_ = std::max(last_line_, number);
  listener_.line(last_line_, text, marks);
}

TestResults ReportReader::finish(JobOutline& job) {
  end_report();
  if (failed_tests_ > 0)
    write(last_line_, fmt::format("Reported failures in {} of {} tests", failed_tests_, tests_));
  listener_.step_ended({.ending = failed_tests_ > 0 ? StepEnding::error : StepEnding::quiet});
  if (const std::string hostname = on_one_line(hostname_); identifies_machine(hostname))
    job.runner.hostname = hostname;
  return std::move(ledger_).finish();
}

}  // namespace redherring
