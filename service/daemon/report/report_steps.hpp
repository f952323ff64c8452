/// The steps that catch_up.hpp and unsaved_report.hpp put together.
#pragma once

#include "daemon/report/catch_up.hpp"

namespace redherring {

/// An issue or a comment may be what started a report.
inline constexpr std::chrono::minutes start_up_delay(15);
/// Runs are listed by their creation, and one that ends now can be this old.
inline constexpr std::chrono::hours longest_run(24);

/// Its arguments must outlive it.
class ReportSteps {
 public:
  /// Reads the repository's settings, and the run that the options name. Throws ForgeError.
  ReportSteps(const TaskContext& context, ForgeAccount& account, const CatchUp& options);

  /// Every run that ended before this is in the database. Empty until an import has finished.
  [[nodiscard]] std::optional<Time> complete_until() const { return complete_until_; }
  /// Makes that the start of this report.
  void note_complete() const;

  /// Those that have results which the database lacks.
  [[nodiscard]] std::vector<Run> unread(std::vector<Run> runs) const;
  /// Whatever the quota, and with all that follows from it. Throws ForgeError.
  void read_as_news(const Run& run) const;
  /// Stops with HeldBack once the time or the quota for history is spent, or this many requests in all.
  /// Returns false where it had to leave one out.
  [[nodiscard]] bool read_missed(const std::vector<Run>& runs,
                                 std::optional<std::int64_t> max_requests) const;
  /// Those of the options' run first.
  void read_passing_logs(Time since, std::optional<std::int64_t> max_requests) const;

  /// Runs `read`, and makes a notice of its ForgeError. Returns false after one.
  bool as_far_as_possible(const char* subject, const std::function<void()>& read) const;

  /// Tries again what was refused before, and plans again what depends on the history as a whole.
  void queue_leftovers() const;
  void work_off_queue();
  /// Makes a notice of each task that is left. Returns false where one was refused.
  [[nodiscard]] bool tell_of_trouble() const;

 private:
  const TaskContext& context_;
  ForgeAccount& account_;
  const CatchUp& options_;
  Time start_ = context_.now();
  std::optional<Time> news_since_;
  std::optional<Time> complete_until_;
  std::optional<Time> queue_deadline_;
  RepositoryConfig config_;
};

}  // namespace redherring
