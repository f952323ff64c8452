#include "forge/gitlab/pipelines.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include "forge/gitlab/attempts.hpp"

namespace redherring {
namespace {

using namespace std::chrono_literals;

/// GitLab nests child pipelines this deep.
constexpr int max_child_depth = 2;

struct MergeRequestRef {
  std::int64_t number = 0;
  std::string kind;  ///< "head", "merge" or "train"
};

std::optional<MergeRequestRef> parse_ref(const std::string& ref) {
  static const RE2 form(R"(refs/merge-requests/(\d{1,18})/(\w+))");
  MergeRequestRef parsed;
  return RE2::FullMatch(ref, form, &parsed.number, &parsed.kind) ? std::optional(parsed) : std::nullopt;
}

/// Nothing tells that a fork's pipeline has changed, so each merge request is asked, and a quiet one seldom.
bool is_due_again(const GitLabAccount::ForkPipelines& known, const MergeRequest& merge_request, Time now) {
  Time active_at = merge_request.updated_at;
  for (const Pipeline& pipeline : known.pipelines) active_at = std::max(active_at, pipeline.updated_at);
  return known.head_sha != merge_request.pull_request.head_sha ||
         now - known.asked_at >= std::min<Duration>((now - active_at) / 30, 15min);
}

}  // namespace

PullRequest get_merge_request(GitLabSession& session, const std::string& project, std::int64_t number) {
  return session.get(fmt::format("{}/merge_requests/{}", project, number), read_merge_request).pull_request;
}

std::vector<PullRequest> list_merge_requests(GitLabSession& session, const std::string& project,
                                             const std::string& filter) {
  return session.list(project + "/merge_requests?per_page=100&" + filter,
                      [](const Json& object) { return read_merge_request(object).pull_request; });
}

std::vector<std::string> parents_of_merge(GitLabSession& session, const std::string& project,
                                          const std::string& sha) {
  return unless_refused([&] {
    return session.get(project + "/repository/commits/" + url_encode(sha), [](const Json& commit) {
      const Json& parents = member(commit, "parent_ids");
      return parents.size() == 2 ? parents.get<std::vector<std::string>>() : std::vector<std::string>();
    });
  });
}

void Pipelines::ask_about(std::int64_t pipeline_id, const std::function<void(std::int64_t)>& request) {
  const GitLabAccount::InProject key(project_.id, pipeline_id);
  if (const auto known = account_.fork_pipelines.find(key)) return request(known->fork_id);
  try {
    request(project_.id);
  } catch (const ForgeError& error) {
    if (!error.is_gone()) throw;
    // Another process may have found it in a fork.
    const auto found = search_forks(pipeline_id);
    if (!found) throw;
    request(found->fork_id);
  }
}

std::optional<GitLabAccount::ForkPipeline> Pipelines::search_forks(std::int64_t pipeline_id) {
  const std::vector<MergeRequest> merge_requests = latest_merge_requests("all");
  // The first round asks least, and a try that fails leaves its answers to the next.
  for (const Freshness freshness : {Freshness::recent, Freshness::now}) {
    for (const MergeRequest& merge_request : merge_requests) {
      in_forks({merge_request}, freshness);
      if (const auto found = account_.fork_pipelines.find({project_.id, pipeline_id})) return found;
    }
  }
  return std::nullopt;
}

Pipeline Pipelines::fetch(std::int64_t pipeline_id) {
  Pipeline pipeline;
  ask_about(pipeline_id, [&](std::int64_t project_id) {
    pipeline = session_.get(fmt::format("{}/pipelines/{}", project_path(project_id), pipeline_id),
                            [&](const Json& object) { return read_pipeline(object, project_id); });
  });
  return pipeline;
}

std::pair<std::vector<Build>, std::int64_t> Pipelines::builds_of(std::int64_t pipeline_id) {
  std::vector<Build> builds;
  ask_about(pipeline_id, [&](std::int64_t project_id) {
    builds = session_.list(fmt::format("{}/pipelines/{}/jobs?include_retried=true&per_page=100",
                                       project_path(project_id), pipeline_id),
                           read_build);
  });
  // A retry shifts the pages, so that a job can be on two of them.
  std::ranges::sort(builds, {}, &Build::id);
  builds.erase(std::ranges::unique(builds, {}, &Build::id).begin(), builds.end());
  const std::int64_t attempt = number_attempts(builds);
  return {std::move(builds), attempt};
}

PipelineSubject Pipelines::subject_of(std::int64_t pipeline_id) {
  if (auto known = account_.subjects.find({project_.id, pipeline_id})) return std::move(*known);
  return subject_of(fetch(pipeline_id));
}

PipelineSubject Pipelines::subject_of(const Pipeline& pipeline) {
  const GitLabAccount::InProject key(project_.id, pipeline.id);
  if (auto known = account_.subjects.find(key)) return std::move(*known);
  PipelineSubject subject{pipeline.sha, pipeline.ref, "GitLab CI", partial_run(pipeline).trigger};
  Trigger& trigger = subject.trigger;
  trigger.event = pipeline.source.empty() ? "push" : pipeline.source;

  const std::optional<MergeRequestRef> ref = parse_ref(pipeline.ref);
  const std::optional<PullRequest> merge_request = named_merge_request(pipeline);
  if (merge_request) {
    subject.merge_request = merge_request->number;
    subject.branch = merge_request->branch;
    trigger.event = ref && ref->kind == "train" ? "merge_group" : "pull_request";
    trigger.head_repository_id = merge_request->head_repository_id;
  }
  // One whose merge request is not to be found gets no more trust than a fork's.
  trigger.from_fork = trigger.head_repository_id != project_.id;
  if (ref && ref->kind != "head") {
    const auto parents = parents_of_merge(session_, project_path(pipeline.project_id), pipeline.sha);
    if (!parents.empty()) subject.sha = parents.back();
  }
  if (pipeline.is_child()) subject.workflow += name_of_child(pipeline);
  return account_.subjects.keep(key, subject);
}

std::vector<PullRequest> Pipelines::merge_requests_of(const PipelineSubject& subject) {
  const std::string project = project_path(project_.id);
  // A project can have its merge requests turned off.
  return unless_refused([&] {
    if (subject.merge_request)
      return std::vector{get_merge_request(session_, project, *subject.merge_request)};
    std::vector<PullRequest> found =
        list_merge_requests(session_, project, "state=opened&source_branch=" + url_encode(subject.branch));
    std::erase_if(found, [&](const PullRequest& each) {
      return each.head_repository_id != project_.id || each.branch != subject.branch;
    });
    return found;
  });
}

std::optional<PullRequest> Pipelines::named_merge_request(const Pipeline& pipeline) {
  const auto in_fork = account_.fork_pipelines.find({project_.id, pipeline.id});
  const std::optional<MergeRequestRef> ref = parse_ref(pipeline.ref);
  if (!in_fork && !ref) return std::nullopt;
  return unless_refused([&]() -> std::optional<PullRequest> {
    const PullRequest found = get_merge_request(session_, project_path(project_.id),
                                                in_fork ? in_fork->merge_request : ref->number);
    // In a fork, the number may be that of a merge request of the project that it was forked from.
    const bool is_another = !in_fork && project_.upstream_id &&
                            std::ranges::count(of_merge_request(found), pipeline.sha, &Pipeline::sha) == 0;
    return is_another ? std::nullopt : std::optional(found);
  });
}

std::string Pipelines::name_of_child(const Pipeline& child) {
  // A child has its parent's commit.
  for (const Pipeline& parent :
       list(project_path(child.project_id) + "/pipelines?per_page=100&sha=" + url_encode(child.sha),
            child.project_id)) {
    if (parent.id > child.id || parent.ref != child.ref) continue;
    for (const ChildPipeline& each : descendants_of(parent)) {
      if (each.pipeline.id == child.id) return each.name;
    }
  }
  // Its trigger job has been retried. A name that is its alone keeps its jobs from passing for others'
  // retries.
  return fmt::format(" / child pipeline {}", child.id);
}

std::vector<ChildPipeline> Pipelines::descendants_of(const Pipeline& pipeline) {
  std::vector<ChildPipeline> found{{pipeline, ""}};
  std::size_t next = 0;
  for (int depth = 0; depth < max_child_depth; ++depth) {
    for (const std::size_t end = found.size(); next < end; ++next) {
      const ChildPipeline parent = found[next];
      const auto read_bridge = [&](const Json& bridge) -> std::optional<ChildPipeline> {
        const Json& downstream = member(bridge, "downstream_pipeline");
        if (downstream.is_null()) return std::nullopt;
        return ChildPipeline{read_pipeline(downstream, pipeline.project_id),
                             parent.name + " / " + text_at(bridge, "name")};
      };
      const std::string path = fmt::format("{}/pipelines/{}/bridges?per_page=100",
                                           project_path(pipeline.project_id), parent.pipeline.id);
      for (const auto& child : unless_refused([&] { return session_.list(path, read_bridge); })) {
        if (child && child->pipeline.project_id == pipeline.project_id) found.push_back(*child);
      }
    }
  }
  found.erase(found.begin());
  if (const auto in_fork = account_.fork_pipelines.find({project_.id, pipeline.id})) {
    for (const ChildPipeline& child : found) note_fork_pipeline(child.pipeline, in_fork->merge_request);
  }
  return found;
}

std::vector<Pipeline> Pipelines::of_merge_request(const PullRequest& merge_request) {
  std::vector<Pipeline> pipelines = list(fmt::format("{}/merge_requests/{}/pipelines?per_page=100",
                                                     project_path(project_.id), merge_request.number),
                                         project_.id);
  for (const Pipeline& pipeline : pipelines) note_fork_pipeline(pipeline, merge_request.number);
  return pipelines;
}

std::vector<MergeRequest> Pipelines::latest_merge_requests(std::string_view state) {
  const std::string path = fmt::format("{}/merge_requests?per_page=100&order_by=updated_at&state={}",
                                       project_path(project_.id), state);
  return unless_refused([&] {
    return session_.get(path, [](const Json& array) {
      std::vector<MergeRequest> found;
      std::ranges::transform(array, std::back_inserter(found), read_merge_request);
      return found;
    });
  });
}

std::vector<Pipeline> Pipelines::in_forks(const std::vector<MergeRequest>& merge_requests,
                                          Freshness freshness) {
  const auto ask = [&](const PullRequest& merge_request, std::int64_t fork_id) {
    std::vector<Pipeline> pipelines;
    if (session_.project({.forge_id = fork_id}).audience_of_logs < project_.audience) return pipelines;
    // A fork can also keep its pipelines to its members, which only asking for them shows.
    list(project_path(fork_id) + "/pipelines?per_page=1", fork_id);
    for (const Pipeline& pipeline : of_merge_request(merge_request)) {
      if (pipeline.project_id != fork_id) continue;
      // The children of earlier commits were seen in their time.
      const bool is_of_latest = pipelines.empty() || pipeline.sha == pipelines.front().sha;
      pipelines.push_back(pipeline);
      if (!is_of_latest && freshness == Freshness::recent) continue;
      for (const ChildPipeline& child : descendants_of(pipeline)) pipelines.push_back(child.pipeline);
    }
    return pipelines;
  };
  std::vector<Pipeline> all;
  for (const MergeRequest& each : merge_requests) {
    const PullRequest& merge_request = each.pull_request;
    const std::int64_t fork_id = merge_request.head_repository_id.value_or(project_.id);
    if (fork_id == project_.id) continue;
    const GitLabAccount::InProject key(project_.id, merge_request.number);
    const Time now = account_.clock();
    auto known = account_.of_merge_requests.find(key);
    if (!known || freshness == Freshness::now || is_due_again(*known, each, now)) {
      known = account_.of_merge_requests.keep(
          key, {now, merge_request.head_sha, unless_refused([&] { return ask(merge_request, fork_id); })});
    }
    all.insert(all.end(), known->pipelines.begin(), known->pipelines.end());
  }
  return all;
}

std::optional<Repository> Pipelines::upstream_of(std::int64_t pipeline_id) {
  if (!project_.upstream_id) return std::nullopt;
  const Pipeline pipeline = fetch(pipeline_id);
  if (pipeline.project_id != project_.id || !merge_requests_of(subject_of(pipeline)).empty())
    return std::nullopt;
  return unless_refused([&]() -> std::optional<Repository> {
    Pipelines upstream(session_, {.forge_id = project_.upstream_id});
    if (project_.audience_of_logs < upstream.project_.audience) return std::nullopt;
    const std::string path = project_path(upstream.project_.id);
    const std::optional<MergeRequestRef> ref = parse_ref(pipeline.ref);
    for (const PullRequest& each :
         ref ? std::vector{get_merge_request(session_, path, ref->number)}
             : list_merge_requests(session_, path,
                                   "state=opened&source_branch=" + url_encode(pipeline.ref))) {
      if (each.head_repository_id != project_.id) continue;
      upstream.note_fork_pipeline(pipeline, each.number);
      return upstream.project_.repository;
    }
    return std::nullopt;
  });
}

std::vector<Pipeline> Pipelines::list(const std::string& path, std::int64_t project_id) {
  return session_.get(path, [&](const Json& array) {
    std::vector<Pipeline> pipelines;
    for (const Json& object : array) pipelines.push_back(read_pipeline(object, project_id));
    return pipelines;
  });
}

void Pipelines::note_fork_pipeline(const Pipeline& pipeline, std::int64_t merge_request) {
  if (pipeline.project_id != project_.id)
    account_.fork_pipelines.keep({project_.id, pipeline.id}, {pipeline.project_id, merge_request});
}

}  // namespace redherring
