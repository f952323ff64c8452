#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <future>
#include <mutex>
#include <stdexcept>
#include <thread>
#include <utility>

#include <malloc.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/load_catalog.hpp"
#include "json/diagnosis_json.hpp"
#include "render/diagnosis_markdown.hpp"
#include "render/explanation.hpp"
#include "render/test_list.hpp"

namespace redherring {
namespace {

struct Outcome {
  std::string output;
  std::vector<std::string> errors;
};

/// An input that has gathered this much waits for its turn to print.
constexpr std::size_t max_held_bytes = std::size_t{1} << 20;

/// Whose turn it is to print.
class Turns {
 public:
  void give(std::size_t index) {
    const std::scoped_lock lock(mutex_);
    current_ = index;
    changed_.notify_all();
  }
  void wait_for(std::size_t index, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, stop, [&] { return current_ == index; });
  }

 private:
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::size_t current_ = 0;
};

std::string place_of(const std::string& input, const std::string& member) {
  // An address gives each of its jobs' ids, which only the JSON needs.
  if (is_address(input)) return input;
  return member.empty() || input.ends_with('/') ? input + member : input + '/' + member;
}

void render(const DiagnosedJob& job, const std::string& input, const std::string& member,
            const ClassifyOptions& options, const std::function<void(std::string_view)>& write) {
  const Diagnosis& diagnosis = job.diagnosis;
  const std::string place = place_of(input, member);
  if (options.format == Format::json) {
    write_json({{"source", input}, {"member", or_null(member)}}, diagnosis,
               {options.explain, options.list_tests ? &job.tests : nullptr}, write);
    write("\n");
  } else if (options.format == Format::markdown) {
    write(render_markdown(diagnosis, place));
    if (options.list_tests) write(test_list_markdown(job.tests, ListedTests::all));
  } else {
    write(options.explain ? render_explanation(diagnosis, place, output_colour())
                          : render_terminal(diagnosis, place, output_colour()));
    if (options.list_tests) write(test_list_text(job.tests));
  }
}

Outcome run(const Reading& reading, const Matcher& matcher, const std::string& input,
            const ClassifyOptions& options, const std::function<void()>& wait_for_turn) {
  Outcome outcome;
  const auto write = [&](std::string_view text) {
    outcome.output += text;
    if (outcome.output.size() < max_held_bytes) return;
    wait_for_turn();
    print(std::exchange(outcome.output, {}));
  };
  const auto on_job = [&](const std::string& member, const DiagnosedJob& job) {
    render(job, input, member, options, write);
  };
  const auto on_error = [&](const std::string& member, const std::string& reason) {
    outcome.errors.push_back(place_of(input, member) + ": " + reason);
  };
  try {
    reading(matcher, {on_job, on_error});
  } catch (const std::system_error& error) {
    on_error("", error.what());
  }
  return outcome;
}

/// Null where none is named. Throws std::runtime_error for one that cannot be read.
std::shared_ptr<const Baseline> read_baselines(const Paths& inputs, const Matcher& matcher) {
  Baseline all;
  for (const std::string& input : inputs) {
    bool has_lines = false;
    const auto on_job = [&](const std::string& /*member*/, const DiagnosedJob& job) {
      has_lines = has_lines || !job.baseline.empty();
      all.add(job.baseline);
    };
    const auto on_error = [&](const std::string& member, const std::string& reason) {
      throw std::runtime_error("--baseline " + place_of(input, member) + ": " + reason);
    };
    for (const Reading& reading :
         plan_readings(input, {.facts = {.conclusion = Conclusion::success}, .learns_baseline = true}))
      reading(matcher, {on_job, on_error});
    if (!has_lines) print_error("note: --baseline " + input + " has no lines of a step that passed");
  }
  return inputs.empty() ? nullptr : std::make_shared<const Baseline>(std::move(all));
}

}  // namespace

int classify(const ClassifyOptions& options) {
  // Never freed, which would take a tenth of a small log's time.
  static const Matcher& matcher =
      *std::make_unique<Matcher>(load_catalog(options.signature_folders)).release();
  // Each input's buffers are the next one's, and their pages need not be fetched anew.
  mallopt(M_MMAP_THRESHOLD, 4 << 20);   // NOLINT(concurrency-mt-unsafe): no threads yet
  mallopt(M_TRIM_THRESHOLD, 16 << 20);  // NOLINT(concurrency-mt-unsafe)
  const DiagnoseOptions diagnosing{.exit_code = options.exit_code,
                                   .list_tests = options.list_tests,
                                   .baseline = read_baselines(options.baselines, matcher)};
  Turns turns;
  std::vector<std::packaged_task<Outcome(std::stop_token)>> tasks;
  std::vector<std::future<Outcome>> outcomes;
  for (const std::string& input : options.inputs) {
    for (Reading& reading : plan_readings(input, diagnosing)) {
      tasks.emplace_back([&, read = std::move(reading), index = tasks.size()](const std::stop_token& stop) {
        return run(read, matcher, input, options, [&] { turns.wait_for(index, stop); });
      });
      outcomes.push_back(tasks.back().get_future());
    }
  }

  std::atomic<std::size_t> next = 0;
  const unsigned threads =
      options.threads > 0 ? options.threads : std::max(1U, std::thread::hardware_concurrency());
  std::vector<std::jthread> workers;
  while (workers.size() < std::min<std::size_t>(threads, tasks.size())) {
    workers.emplace_back([&](const std::stop_token& stop) {
      for (std::size_t index = next++; index < tasks.size() && !stop.stop_requested(); index = next++)
        tasks[index](stop);
    });
  }

  int status = exit_ok;
  for (std::size_t index = 0; index < outcomes.size(); ++index) {
    turns.give(index);
    const Outcome outcome = outcomes[index].get();
    print(outcome.output);
    for (const std::string& error : outcome.errors) print_error(error);
    if (!outcome.errors.empty()) status = exit_bad_input;
  }
  return status;
}

}  // namespace redherring
