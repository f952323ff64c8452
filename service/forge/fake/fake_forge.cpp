#include "forge/fake/fake_forge.hpp"

#include <algorithm>
#include <ranges>

#include "util/digest.hpp"

namespace redherring {
namespace {

template <typename Map>
auto& existing(Map& map, const typename Map::key_type& key) {
  const auto found = map.find(key);
  if (found == map.end()) throw ForgeError("there is no such thing", ForgeError::Kind::not_found);
  return found->second;
}

template <typename Map, typename Predicate>
auto values_where(const Map& map, Predicate is_wanted) {
  std::vector<typename Map::mapped_type> values;
  std::ranges::copy_if(map | std::views::values, std::back_inserter(values), is_wanted);
  return values;
}

}  // namespace

void FakeForge::start_read(const std::string& call) {
  ++reads;
  if (during_read) during_read();
  if (refused_calls.contains(call)) throw ForgeError(call + " is not allowed", ForgeError::Kind::refused);
}

void FakeForge::write(const std::string& call, const std::function<void()>& change) {
  if (guard_) guard_();
  if (refused_calls.contains(call)) throw ForgeError(call + " is not allowed", ForgeError::Kind::refused);
  change();
  writes.push_back(call);
  if (lose_reply_to == writes.size() - 1) throw ForgeError("the reply was lost", ForgeError::Kind::transient);
}

std::vector<Run> FakeForge::runs_where(const std::function<bool(const Run&)>& is_wanted) {
  start_read("list_runs");
  std::vector<Run> found = values_where(runs, is_wanted);
  std::ranges::reverse(found);
  return found;
}

const std::map<std::string, std::string>& FakeForge::tree_at(const std::string& ref) {
  return existing(commits, ref.empty() ? existing(branches, default_branch) : ref).files;
}

std::string FakeForge::name() const {
  return "the forge";
}

std::optional<Delivery> FakeForge::parse_delivery(std::string_view event, std::string_view payload) const {
  const auto job = jobs.find(std::string(payload));
  if (job == jobs.end()) throw PayloadError("a payload is the id of a job");
  return Delivery{owner_of(described.name), described,
                  JobEnded{job->second, event == polled_job_event || event == imported_job_event,
                           event == imported_job_event}};
}

void FakeForge::guard_writes(std::function<void()> check) {
  guard_ = std::move(check);
}

// It has no rate limit.
void FakeForge::require_turn_to_write(const Repository& /*repository*/) {}
void FakeForge::reserve_half_of_quota(const Repository& /*repository*/) {}
void FakeForge::require_spare_quota(const Repository& /*repository*/) {}

Quota FakeForge::quota_of(const Repository& /*repository*/) {
  return {};
}

std::int64_t FakeForge::requests_charged() const {
  return 0;
}

bool FakeForge::is_self(const Author& author) {
  start_read(__func__);
  return author.login == self.login;
}

bool FakeForge::may_write(const Repository& /*repository*/, const std::string& login) {
  start_read(__func__);
  return writers.contains(login);
}

void FakeForge::find_installed(const OwnerFilter& is_wanted, const RepositorySink& sink) {
  start_read(__func__);
  if (is_wanted(owner_of(described.name))) sink({described});
}

Repository FakeForge::get_repository(const std::string& name) {
  start_read(__func__);
  if (name != described.name) throw ForgeError("there is no " + name, ForgeError::Kind::not_found);
  return described;
}

Repository FakeForge::describe_repository(const Repository& /*repository*/) {
  start_read(__func__);
  Repository current = described;
  current.default_branch = default_branch;
  return current;
}

std::optional<RemoteFile> FakeForge::get_file(const Repository& /*repository*/, std::string_view path,
                                              const std::string& ref) {
  start_read(__func__);
  return unless_gone([&] {
    const std::string& text = existing(tree_at(ref), std::string(path));
    return std::optional(RemoteFile{{std::string(path), text}, sha256(text)});
  });
}

std::vector<FolderEntry> FakeForge::list_folder(const Repository& /*repository*/, std::string_view path) {
  start_read(__func__);
  const std::string prefix = std::string(path) + '/';
  std::vector<FolderEntry> entries;
  for (const auto& [file, text] : tree_at("")) {
    const std::string entry = file.substr(0, file.find('/', prefix.size()));
    if (file.starts_with(prefix) && (entries.empty() || entries.back().path != entry))
      entries.push_back({entry, sha256(text), std::ssize(text), entry != file});
  }
  return entries;
}

void FakeForge::commit_file(const Repository& /*repository*/, const std::string& branch,
                            const RemoteFile& file, const std::string& /*message*/) {
  write(__func__, [&] {
    std::string& head = existing(branches, branch);
    Commit commit{head, clock_(), tree_at(head)};
    std::string& text = existing(commit.files, file.name);
    if (sha256(text) != file.sha) throw ForgeError(file.name + " has changed", ForgeError::Kind::refused);
    text = file.text;
    head = "commit" + std::to_string(++last_number_);
    commits[head] = std::move(commit);
  });
}

bool FakeForge::contains_commit(const Repository& /*repository*/, const std::string& sha,
                                const std::string& ancestor) {
  start_read(__func__);
  for (auto commit = commits.find(sha); commit != commits.end();
       commit = commits.find(commit->second.parent)) {
    if (commit->first == ancestor) return true;
  }
  return false;
}

std::string FakeForge::commit_at(const Repository& repository, const std::string& branch, Time time) {
  auto commit = commits.find(head_of(repository, branch));
  while (commit != commits.end() && commit->second.at > time) commit = commits.find(commit->second.parent);
  return commit != commits.end() ? commit->first : "";
}

std::string FakeForge::head_of(const Repository& /*repository*/, const std::string& branch) {
  start_read(__func__);
  return unless_gone([&] { return existing(branches, branch); });
}

void FakeForge::create_branch(const Repository& /*repository*/, const std::string& branch,
                              const std::string& sha) {
  write(__func__, [&] {
    if (!branches.emplace(branch, sha).second)
      throw ForgeError(branch + " exists", ForgeError::Kind::refused);
  });
}

void FakeForge::delete_branch(const Repository& /*repository*/, const std::string& branch) {
  write(__func__, [&] { branches.erase(branch); });
}

Run FakeForge::get_run(const Repository& /*repository*/, std::int64_t run_id) {
  start_read(__func__);
  return existing(runs, run_id);
}

std::optional<RunPage> FakeForge::get_run_page(const Repository& /*repository*/,
                                               const std::string& /*cursor*/,
                                               const std::string& /*version*/) {
  return RunPage{runs_where([](const Run&) { return true; }), described};
}

std::vector<Run> FakeForge::list_runs_created(const Repository& /*repository*/, Time from, Time to) {
  return runs_where([&](const Run& run) { return from <= run.created_at && run.created_at <= to; });
}

std::vector<Run> FakeForge::list_runs_of_commit(const Repository& /*repository*/, const std::string& sha) {
  return runs_where([&](const Run& run) { return run.sha == sha; });
}

std::vector<Run> FakeForge::latest_runs_of_branch(const Repository& /*repository*/,
                                                  const std::string& branch) {
  return runs_where([&](const Run& run) { return run.branch == branch; });
}

std::vector<ListedJob> FakeForge::list_jobs(const Repository& /*repository*/, std::int64_t run_id) {
  start_read(__func__);
  std::vector<ListedJob> listed;
  for (const auto& [id, job] : jobs) {
    if (job.run_id == run_id) listed.push_back({job, job.attempt});
  }
  return listed;
}

Job FakeForge::get_job(const Repository& /*repository*/, std::int64_t job_id) {
  start_read(__func__);
  return existing(jobs, std::to_string(job_id));
}

void FakeForge::fetch_log(const Repository& /*repository*/, const Job& job, const LogSink& sink) {
  start_read(__func__);
  sink(existing(logs, job.id));
}

std::vector<std::string> FakeForge::list_annotations(const Repository& /*repository*/, const Job& job) {
  start_read(__func__);
  return annotations[job.id];
}

void FakeForge::rerun_failed_jobs(const Repository& /*repository*/, std::int64_t run_id) {
  write(__func__, [&] {
    Run& run = existing(runs, run_id);
    if (!run.is_completed) throw ForgeError("the run is under way", ForgeError::Kind::refused);
    ++run.attempt;
    run.is_completed = run.has_failed = false;
    run.started_at = clock_();
    run.started_by = self;
  });
}

PullRequest FakeForge::get_pull_request(const Repository& /*repository*/, std::int64_t number) {
  start_read(__func__);
  return existing(pull_requests, number);
}

std::vector<PullRequest> FakeForge::list_pull_requests(const Repository& /*repository*/,
                                                       const PullRequestFilter& filter) {
  start_read(__func__);
  return values_where(pull_requests, [&](const PullRequest& candidate) {
    return (candidate.is_open || filter.with_closed) &&
           (filter.branch.empty() || candidate.branch == filter.branch);
  });
}

bool FakeForge::is_base_branch(const Repository& /*repository*/, const std::string& branch) {
  start_read(__func__);
  return std::ranges::count(pull_requests | std::views::values, branch, &PullRequest::base_branch) > 0;
}

std::vector<std::string> FakeForge::list_changed_files(const Repository& /*repository*/,
                                                       std::int64_t number) {
  start_read(__func__);
  return changed_files[number];
}

std::int64_t FakeForge::open_pull_request(const Repository& /*repository*/, const NewPullRequest& draft) {
  const std::int64_t number = ++last_number_;
  write(__func__, [&] {
    pull_requests[number] = {.number = number,
                             .branch = draft.branch,
                             .head_sha = existing(branches, draft.branch),
                             .base_branch = draft.base_branch,
                             .author = self,
                             .text = draft.title + "\n\n" + draft.body};
  });
  return number;
}

FeedPage FakeForge::first_feed_page(const Repository& /*repository*/, Feed feed, std::optional<Time> since) {
  start_read(__func__);
  FeedPage page{.updated_until = clock_()};
  if (feed == Feed::comments) {
    page.updates.comments =
        values_where(comments, [&](const Comment& any) { return any.created_at >= since; });
    return page;
  }
  page.updates.issues = values_where(issues, [&](const Issue& any) { return any.updated_at >= since; });
  page.updates.closed_pull_requests =
      values_where(pull_requests, [](const PullRequest& any) { return !any.is_open; });
  return page;
}

FeedPage FakeForge::next_feed_page(const Repository& /*repository*/, Feed /*feed*/,
                                   const std::string& /*cursor*/) {
  throw ForgeError("a feed has one page", ForgeError::Kind::not_found);
}

std::string FakeForge::get_feed_version(const Repository& /*repository*/, const std::string& /*known*/) {
  // A test changes its members unseen, so it always reports a change.
  start_read(__func__);
  return std::to_string(reads);
}

std::optional<Issue> FakeForge::get_issue(const Repository& /*repository*/, std::int64_t number) {
  start_read(__func__);
  return unless_gone([&] { return std::optional(existing(issues, number)); });
}

Issue FakeForge::open_issue(const Repository& /*repository*/, const std::string& title,
                            const std::string& body) {
  Issue issue{.number = ++last_number_,
              .updated_at = clock_(),
              .created_at = clock_(),
              .author = self,
              .title = title,
              .body = body};
  write(__func__, [&] { issues[issue.number] = issue; });
  return issue;
}

void FakeForge::edit_issue(const Repository& /*repository*/, std::int64_t number, const std::string& body) {
  Issue& issue = existing(issues, number);
  write(__func__, [&] {
    issue.body = body;
    issue.updated_at = clock_();
  });
}

Issue FakeForge::set_issue_open(const Repository& /*repository*/, std::int64_t number, bool is_open) {
  Issue& issue = existing(issues, number);
  write(__func__, [&] {
    issue.is_open = is_open;
    issue.updated_at = clock_();
    issue.fixed_at = is_open ? std::nullopt : std::optional(issue.updated_at);
  });
  return issue;
}

std::vector<Comment> FakeForge::list_comments(const Repository& /*repository*/, std::int64_t number) {
  start_read(__func__);
  return values_where(comments, [&](const Comment& comment) { return comment.number == number; });
}

std::int64_t FakeForge::post_comment(const Repository& /*repository*/, std::int64_t number,
                                     const std::string& body) {
  const std::int64_t id = ++last_number_;
  write(__func__, [&] { comments[id] = {id, number, pull_requests.contains(number), self, clock_(), body}; });
  return id;
}

void FakeForge::edit_comment(const Repository& /*repository*/, std::int64_t /*number*/, std::int64_t id,
                             const std::string& body) {
  write(__func__, [&] { existing(comments, id).body = body; });
}

void FakeForge::delete_comment(const Repository& /*repository*/, std::int64_t /*number*/, std::int64_t id) {
  write(__func__, [&] { comments.erase(id); });
}

}  // namespace redherring
