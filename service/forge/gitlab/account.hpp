#pragma once

#include <map>
#include <mutex>

#include "forge/gitlab/objects.hpp"
#include "forge/http/rate_limiter.hpp"
#include "model/gitlab_access.hpp"

namespace redherring {

/// Answers that would cost requests again. It forgets them all once it is full. Safe to share between
/// threads.
template <typename Key, typename Value>
class Answered {
 public:
  std::optional<Value> find(const Key& key) {
    const std::scoped_lock lock(mutex_);
    const auto found = values_.find(key);
    return found != values_.end() ? std::optional(found->second) : std::nullopt;
  }

  Value keep(const Key& key, Value value) {
    constexpr std::size_t capacity = 10'000;
    const std::scoped_lock lock(mutex_);
    if (values_.size() >= capacity) values_.clear();
    return values_[key] = std::move(value);
  }

 private:
  std::mutex mutex_;
  std::map<Key, Value> values_;
};

/// What a pipeline tests, in the model's terms. It never changes.
struct PipelineSubject {
  std::string sha;     ///< The head of the branch, also where the pipeline tests a merge of it.
  std::string branch;  ///< Likewise.
  std::string workflow;
  Trigger trigger;
  std::optional<std::int64_t> merge_request;  ///< Empty for a pipeline of a branch of the project's own.
};

/// What all threads share about GitLab: the token, its quota, and what was asked before.
class GitLabAccount final : public ForgeAccount {
 public:
  /// A project's id, and that of a pipeline or the number of a merge request.
  using InProject = std::pair<std::int64_t, std::int64_t>;

  struct ForkPipeline {
    std::int64_t fork_id = 0;
    std::int64_t merge_request = 0;
  };

  struct ForkPipelines {
    Time asked_at;
    std::string head_sha;
    std::vector<Pipeline> pipelines;
  };

  GitLabAccount(GitLabAccess given, Clock given_clock)
      : access(std::move(given)),
        clock(std::move(given_clock)),
        limiter(ForgeKind::gitlab, "gitlab", access.write_interval, clock) {}

  [[nodiscard]] ForgeKind kind() const override { return ForgeKind::gitlab; }
  [[nodiscard]] bool has_credentials() const override { return access.has_credentials(); }
  std::shared_ptr<Forge> connect(const std::stop_token& stop) override;
  std::vector<Quota> quotas() override;

  // For this folder's own use.
  const GitLabAccess access;
  const Clock clock;
  RateLimiter limiter;
  Answered<std::string, std::string> logins;      ///< By token.
  Answered<std::string, GitLabProject> projects;  ///< By id or path.
  Answered<InProject, PipelineSubject> subjects;
  Answered<InProject, ForkPipeline> fork_pipelines;
  Answered<InProject, ForkPipelines> of_merge_requests;
};

}  // namespace redherring
