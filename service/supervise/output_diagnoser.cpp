#include "supervise/output_diagnoser.hpp"

#include <system_error>

namespace redherring {
namespace {

constexpr std::size_t held_bytes_before_reading = std::size_t{512} << 10;
constexpr std::size_t max_held_output_bytes = std::size_t{1} << 20;

}  // namespace

void OutputDiagnoser::feed(std::string_view bytes) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return has_ended_ || held_.size() < max_held_output_bytes; });
  if (has_ended_) return;
  held_ += bytes;
  if (held_.size() >= held_bytes_before_reading) start_reading();
  changed_.notify_all();
}

DiagnosedJob OutputDiagnoser::finish(ExitStatus status) {
  end_input(status);
  if (const std::scoped_lock lock(mutex_); true) start_reading();
  return result_.get();
}

void OutputDiagnoser::start_reading() {
  if (result_.valid()) return;
  try {
    result_ = std::async(std::launch::async, [this] {
      try {
        return read_all();
      } catch (...) {
        end_input({});
        throw;
      }
    });
  } catch (const std::system_error&) {
    std::promise<DiagnosedJob> failed;
    failed.set_exception(std::current_exception());
    result_ = failed.get_future();
    has_ended_ = true;
  }
}

void OutputDiagnoser::end_input(ExitStatus status) {
  const std::scoped_lock lock(mutex_);
  has_ended_ = true;
  status_ = status;
  changed_.notify_all();
}

void OutputDiagnoser::take(std::string& bytes) {
  bytes.clear();
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return has_ended_ || !held_.empty(); });
  bytes.swap(held_);
  changed_.notify_all();
}

DiagnosedJob OutputDiagnoser::read_all() {
  DiagnosedJob result;
  Diagnoser diagnoser(matcher_(), {.jobs = JobCount::one, .format = CiSystem::github, .list_tests = true},
                      [&](DiagnosedJob job) { result = std::move(job); });
  std::string bytes;
  for (take(bytes); !bytes.empty(); take(bytes)) diagnoser.feed(bytes);
  diagnoser.feed("Process completed with exit code " + std::to_string(status_.code) + ".\n");
  diagnoser.finish();
  return result;
}

}  // namespace redherring
