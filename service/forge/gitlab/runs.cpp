#include <fmt/core.h>

#include "forge/gitlab/gitlab.hpp"
#include "forge/gitlab/pipelines.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

/// GitLab lists children only where they are asked for, and then nothing else.
std::vector<std::string> both_lists(const GitLabProject& project, const std::string& filter) {
  const std::string parents = project_path(project.id) + "/pipelines?per_page=100&" + filter;
  return {parents, parents + "&source=parent_pipeline"};
}

/// The newest first, and each once.
std::vector<Run> as_runs(std::vector<Pipeline> pipelines) {
  std::ranges::sort(pipelines, std::greater(), &Pipeline::id);
  pipelines.erase(std::ranges::unique(pipelines, {}, &Pipeline::id).begin(), pipelines.end());
  std::vector<Run> runs(pipelines.size());
  std::ranges::transform(pipelines, runs.begin(), partial_run);
  return runs;
}

std::vector<Pipeline> list_pipelines(GitLabSession& session, const GitLabProject& project,
                                     const std::string& filter) {
  std::vector<Pipeline> all;
  for (const std::string& path : both_lists(project, filter)) {
    std::ranges::move(
        session.list(path, [&](const Json& object) { return read_pipeline(object, project.id); }),
        std::back_inserter(all));
  }
  return all;
}

/// Adds one page to `pipelines`, and returns the next one's path.
std::string add_page(GitLabSession& session, const GitLabProject& project, const std::string& path,
                     std::vector<Pipeline>& pipelines) {
  const RestReply reply = session.send({.url = path});
  read_reply(reply, [&](const Json& array) {
    for (const Json& object : array) pipelines.push_back(read_pipeline(object, project.id));
  });
  return reply.next_page;
}

}  // namespace

Run GitLab::get_run(const Repository& repository, std::int64_t run_id) {
  Pipelines pipelines(session_, repository);
  const Pipeline pipeline = pipelines.fetch(run_id);
  const PipelineSubject subject = pipelines.subject_of(pipeline);
  Run run = partial_run(pipeline);
  run.is_partial = false;
  run.sha = subject.sha;
  run.branch = subject.branch;
  run.trigger = subject.trigger;
  run.pull_requests = pipelines.merge_requests_of(subject);
  const auto [builds, attempt] = pipelines.builds_of(run_id);
  run.attempt = attempt;
  // A pipeline's status follows a retry only after a moment.
  if (std::ranges::any_of(builds,
                          [](const Build& each) { return each.is_under_way && each.job.attempt > 1; }))
    run.is_completed = run.has_failed = run.has_passed = false;
  return run;
}

std::optional<RunPage> GitLab::get_run_page(const Repository& repository, const std::string& cursor,
                                            const std::string& /*version*/) {
  Pipelines pipelines(session_, repository);
  const GitLabProject& project = pipelines.project();
  RunPage page{.repository = project.repository};
  std::vector<std::string> paths;
  std::vector<Pipeline> found;
  const Time horizon = session_.account().clock() - std::chrono::days(31);
  if (cursor.empty()) {
    // GitLab has no versions, but can leave out what is too old to be retried, and put a retry first.
    paths = both_lists(project, "order_by=updated_at&updated_after=" + url_encode(format_time(horizon)));
    std::vector<MergeRequest> open = pipelines.latest_merge_requests("opened");
    std::erase_if(open, [&](const MergeRequest& each) { return each.updated_at < horizon; });
    found = pipelines.in_forks(open, Pipelines::Freshness::recent);
    for (MergeRequest& each : open) page.pull_requests.push_back(std::move(each.pull_request));
  }
  // The cursor has a line for each list that goes on.
  for (const std::string_view path : split(cursor, '\n')) paths.emplace_back(path);
  for (const std::string& path : paths) {
    const std::string next = path.empty() ? "" : add_page(session_, project, path, found);
    if (!next.empty()) page.next += next + '\n';
  }
  std::erase_if(found, [&](const Pipeline& each) { return each.created_at < horizon; });
  page.runs = as_runs(std::move(found));
  return page;
}

std::vector<Run> GitLab::list_runs_created(const Repository& repository, Time from, Time to) {
  Pipelines pipelines(session_, repository);
  // Only a recent GitLab can filter by the time of creation.
  std::vector<Pipeline> found =
      list_pipelines(session_, pipelines.project(), "updated_after=" + url_encode(format_time(from)));
  std::vector<MergeRequest> merge_requests = pipelines.latest_merge_requests("all");
  std::erase_if(merge_requests, [&](const MergeRequest& each) { return each.updated_at < from; });
  std::ranges::move(pipelines.in_forks(merge_requests, Pipelines::Freshness::now), std::back_inserter(found));
  std::erase_if(found, [&](const Pipeline& each) { return each.created_at < from || each.created_at > to; });
  return as_runs(std::move(found));
}

std::vector<Run> GitLab::list_runs_of_commit(const Repository& repository, const std::string& sha) {
  return as_runs(list_pipelines(session_, session_.project(repository), "sha=" + url_encode(sha)));
}

std::vector<Run> GitLab::latest_runs_of_branch(const Repository& repository, const std::string& branch) {
  const GitLabProject project = session_.project(repository);
  std::vector<Pipeline> found;
  add_page(session_, project, both_lists(project, "ref=" + url_encode(branch)).front(), found);
  // A recent GitLab adds those of the branch's merge requests.
  std::erase_if(found, [&](const Pipeline& each) { return each.ref != branch; });
  return as_runs(std::move(found));
}

std::vector<std::int64_t> GitLab::runs_on_page(const Repository& repository, const PageAddress& address) {
  Pipelines pipelines(session_, repository);
  std::vector<Pipeline> shown;
  if (address.kind == PageAddress::Kind::pull_request) {
    const PullRequest merge_request = get_pull_request(repository, address.id);
    for (const Pipeline& pipeline : pipelines.of_merge_request(merge_request)) {
      if (pipelines.subject_of(pipeline).sha != merge_request.head_sha) break;
      shown.push_back(pipeline);
    }
  } else {
    shown.push_back(pipelines.fetch(address.id));
  }
  std::vector<std::int64_t> ids;
  for (const Pipeline& pipeline : shown) {
    ids.push_back(pipeline.id);
    for (const ChildPipeline& child : pipelines.descendants_of(pipeline)) ids.push_back(child.pipeline.id);
  }
  return ids;
}

std::optional<Repository> GitLab::upstream_of_run(const Repository& fork, std::int64_t run_id) {
  return Pipelines(session_, fork).upstream_of(run_id);
}

std::vector<ListedJob> GitLab::list_jobs(const Repository& repository, std::int64_t run_id) {
  Pipelines pipelines(session_, repository);
  const PipelineSubject subject = pipelines.subject_of(run_id);
  std::vector<ListedJob> jobs;
  for (Build& build : pipelines.builds_of(run_id).first) {
    Job& job = build.job;
    if (!job.conclusion) continue;
    job.run_id = run_id;
    job.workflow = subject.workflow;
    job.sha = subject.sha;
    job.branch = subject.branch;
    jobs.push_back({job, job.finished_at.time_since_epoch().count()});
  }
  return jobs;
}

Job GitLab::get_job(const Repository& repository, std::int64_t job_id) {
  return session_.get(fmt::format("{}/jobs/{}", project_path(repository), job_id), read_build).job;
}

void GitLab::fetch_log(const Repository& repository, const Job& job, const LogSink& sink) {
  Pipelines(session_, repository).ask_about(job.run_id.value_or(0), [&](std::int64_t project_id) {
    session_.send({.url = fmt::format("{}/jobs/{}/trace", project_path(project_id), job.id), .sink = sink});
  });
}

void GitLab::rerun_failed_jobs(const Repository& repository, std::int64_t run_id) {
  // A retry of the whole pipeline would take the jobs that may fail, and those that were cancelled, too.
  Pipelines pipelines(session_, repository);
  std::map<std::string, Job> latest;
  for (const Build& build : pipelines.builds_of(run_id).first) latest[build.job.name] = build.job;
  pipelines.ask_about(run_id, [&](std::int64_t project_id) {
    for (const auto& [name, job] : latest) {
      if (job.conclusion != Conclusion::failure || job.may_fail) continue;
      session_.send({.method = "POST",
                     .url = fmt::format("{}/jobs/{}/retry", project_path(project_id), job.id),
                     .body = "{}"});
    }
  });
}

}  // namespace redherring
