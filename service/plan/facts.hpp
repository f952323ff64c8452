/// The part of a snapshot that is loaded only where a plan needs it.
///
/// Most facts from the forge cost a request, and which of them matter depends on the others: only a fix that
/// names no commit needs the branch's history. So a planner reads them as if all were there. Where one is
/// missing, it stops, and its plan is that one question. The daemon adds the answer to the snapshot and
/// calls the planner again. A planner thus stays a pure function, and no request is made in vain.
#pragma once

#include <any>
#include <set>
#include <stdexcept>
#include <variant>
#include <vector>

#include "config/repository_settings.hpp"
#include "history/problems/rerun_policy.hpp"
#include "model/action.hpp"
#include "model/contents.hpp"
#include "model/run.hpp"
#include "render/tracking_issue.hpp"

namespace redherring {

/// How a problem has fared since a fix, and which commits are yet to be checked for that fix.
struct FixEvidence {
  FixRecord record;
  std::vector<Hit> unchecked_hits;
  std::optional<Hit> last_hit_before;
  std::vector<std::string> unchecked_passes;
};

/// An issue whose text or comments hold a table with one of a problem's fingerprints, whoever wrote it.
struct FoundTable {
  std::int64_t number = 0;
  std::string fingerprint;
  bool is_taken = false;  ///< Another problem keeps it, with which this one shared a fingerprint in 0.1.
};

struct ProblemDetails {
  std::vector<AssessedHit> hits;  ///< The latest, the newest first. Without any, the rest is empty.
  bool is_muted = false;
  TrackingContent content;  ///< Without its record and its diff.
  std::vector<FoundTable> tables;
};

struct RunFailures {
  std::vector<FailedJob> jobs;
  std::set<std::int64_t> pull_requests;
};

namespace ask {

enum class Source { forge, store };

template <typename Result, Source From = Source::forge>
struct For {
  using Answer = Result;
  static constexpr Source source = From;
  bool operator==(const For&) const = default;
};

/// As the default branch has them now. Those in a snapshot may be older.
struct FreshSettings : For<RepositorySettings> {
  bool operator==(const FreshSettings&) const = default;
};

struct DefaultBranch : For<std::string> {
  bool operator==(const DefaultBranch&) const = default;
};

struct IsBaseBranch : For<bool> {
  std::string branch;
  bool operator==(const IsBaseBranch&) const = default;
};

/// Now, or at a time. Empty where there was no such branch.
struct BranchHead : For<std::string> {
  std::string branch;
  std::optional<Time> at;
  bool operator==(const BranchHead&) const = default;
};

struct FileAtCommit : For<std::optional<RemoteFile>> {
  std::string path;
  std::string sha;
  bool operator==(const FileAtCommit&) const = default;
};

struct PullRequestNumbered : For<PullRequest> {
  std::int64_t number = 0;
  bool operator==(const PullRequestNumbered&) const = default;
};

struct IssueNumbered : For<std::optional<Issue>> {
  std::int64_t number = 0;
  bool operator==(const IssueNumbered&) const = default;
};

struct IsSelf : For<bool> {
  std::string login;
  bool is_bot = false;
  bool operator==(const IsSelf&) const = default;
};

/// The first with any of the markers.
struct OwnCommentOn : For<std::optional<Comment>> {
  std::int64_t number = 0;
  std::vector<std::string> markers;
  bool operator==(const OwnCommentOn&) const = default;
};

/// Where that run took place, which may be a mirror.
struct LatestRunsOfBranch : For<std::vector<Run>> {
  std::string branch;
  std::int64_t run_id = 0;
  bool operator==(const LatestRunsOfBranch&) const = default;
};

struct RunsOfCommit : For<std::vector<Run>> {
  std::string sha;
  bool operator==(const RunsOfCommit&) const = default;
};

/// The forge lists the jobs, and the store has their failures.
struct FailuresOfRun : For<RunFailures, Source::store> {
  std::int64_t run_id = 0;
  bool is_for_pull_request = false;
  bool operator==(const FailuresOfRun&) const = default;
};

/// The audit log's latest entry for each attempt.
struct RerunsOfRun : For<std::vector<Action>, Source::store> {
  std::int64_t run_id = 0;
  bool operator==(const RerunsOfRun&) const = default;
};

/// The problem has the fix in question, which need not be stored yet.
struct EvidenceOfFix : For<FixEvidence, Source::store> {
  Problem problem;
  bool operator==(const EvidenceOfFix&) const = default;
};

struct DetailsOfProblem : For<ProblemDetails, Source::store> {
  std::int64_t problem_id = 0;
  bool operator==(const DetailsOfProblem&) const = default;
};

struct ProblemWithFingerprint : For<std::optional<Problem>, Source::store> {
  std::string fingerprint;
  bool operator==(const ProblemWithFingerprint&) const = default;
};

}  // namespace ask

using Question =
    std::variant<ask::FreshSettings, ask::DefaultBranch, ask::IsBaseBranch, ask::BranchHead,
                 ask::FileAtCommit, ask::PullRequestNumbered, ask::IssueNumbered, ask::IsSelf,
                 ask::OwnCommentOn, ask::LatestRunsOfBranch, ask::RunsOfCommit, ask::FailuresOfRun,
                 ask::RerunsOfRun, ask::EvidenceOfFix, ask::DetailsOfProblem, ask::ProblemWithFingerprint>;

/// Stops a planner at a fact that is missing. It never leaves plan/.
struct Unanswered : std::exception {
  explicit Unanswered(Question open) : question(std::move(open)) {}
  Question question;
};

/// The forge would not answer a question that a planner cannot do without.
class QuestionRefused : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class Facts {
 public:
  /// Throws Unanswered or QuestionRefused.
  template <typename Asked>
  const typename Asked::Answer& operator[](const Asked& question) const {
    return std::any_cast<const typename Asked::Answer&>(answer_to(question));
  }

  template <typename Asked>
  void add(const Asked& question, typename Asked::Answer answer) {
    entries_.push_back({question, std::move(answer)});
  }

  void add_refusal(const Question& question, const std::string& reason);

  /// Carrying out a plan outdates what the store said. What the forge said holds for the whole task.
  void forget_stored();

  bool has_indexed_issues = false;  ///< Whether IndexIssues was carried out in this task.

 private:
  struct Entry {
    Question question;
    std::any answer;  ///< Empty where it was refused.
    std::string refusal;
  };

  [[nodiscard]] const std::any& answer_to(const Question& question) const;

  std::vector<Entry> entries_;
};

}  // namespace redherring
