#include <fmt/core.h>

#include "forge/github/github.hpp"
#include "forge/github/replies.hpp"

namespace redherring {
namespace {

std::string runs_url(const Repository& repository) {
  return fmt::format("/repos/{}/actions/runs?per_page=100", repository.name);
}

std::vector<Run> list_runs(Session& session, const Repository& repository, const std::string& filter) {
  return read_pages(sender(session, repository), runs_url(repository) + filter, "workflow_runs",
                    [&](const Json& object) { return read_run(object, repository); });
}

}  // namespace

Run GitHub::get_run(const Repository& repository, std::int64_t run_id) {
  return read_reply(
      session_.send(repository, {.url = fmt::format("/repos/{}/actions/runs/{}", repository.name, run_id)}),
      [&](const Json& object) { return read_run(object, repository); });
}

std::optional<RunPage> GitHub::get_run_page(const Repository& repository, const std::string& cursor,
                                            const std::string& version) {
  HttpCall call{.url = cursor.empty() ? runs_url(repository) : cursor};
  if (!version.empty()) call.headers.push_back("If-None-Match: " + version);
  const RestReply reply = session_.send(repository, call);
  if (reply.status == 304) return std::nullopt;
  return read_reply(reply, [&](const Json& body) {
    RunPage page{.next = reply.next_page, .version = reply.header("etag")};
    for (const Json& object : body.at("workflow_runs")) {
      page.runs.push_back(read_run(object, repository));
      const Json& described = member(object, "repository");
      if (!page.repository && described.contains("full_name")) page.repository = read_repository(described);
    }
    return page;
  });
}

std::vector<Run> GitHub::list_runs_created(const Repository& repository, Time from, Time to) {
  constexpr std::size_t max_filtered_runs = 1000;
  std::map<std::int64_t, Run, std::greater<>> found;
  // Each listing stops at that cap, so the next one ends where it did.
  while (to >= from) {
    const std::vector<Run> slice =
        list_runs(session_, repository, "&created=" + url_encode(format_time(from) + ".." + format_time(to)));
    for (const Run& run : slice) found.emplace(run.id, run);
    if (slice.size() < max_filtered_runs) break;
    to = std::min(to - std::chrono::seconds(1), std::ranges::min(slice, {}, &Run::created_at).created_at);
  }
  std::vector<Run> runs;
  runs.reserve(found.size());
  for (auto& [id, run] : found) runs.push_back(std::move(run));
  return runs;
}

std::vector<Run> GitHub::list_runs_of_commit(const Repository& repository, const std::string& sha) {
  return list_runs(session_, repository, "&head_sha=" + url_encode(sha));
}

std::vector<Run> GitHub::latest_runs_of_branch(const Repository& repository, const std::string& branch) {
  return get_run_page(repository, runs_url(repository) + "&branch=" + url_encode(branch), "").value().runs;
}

std::vector<ListedJob> GitHub::list_jobs(const Repository& repository, std::int64_t run_id) {
  std::vector<ListedJob> jobs = read_pages(
      sender(session_, repository),
      fmt::format("/repos/{}/actions/runs/{}/jobs?filter=all&per_page=100", repository.name, run_id), "jobs",
      [](const Json& object) {
        const Job job = read_job(object);
        return ListedJob{job, job.attempt};
      });
  std::erase_if(jobs, [](const ListedJob& listed) { return !was_executed(listed.job); });
  return jobs;
}

Job GitHub::get_job(const Repository& repository, std::int64_t job_id) {
  return read_reply(
      session_.send(repository, {.url = fmt::format("/repos/{}/actions/jobs/{}", repository.name, job_id)}),
      read_job);
}

void GitHub::fetch_log(const Repository& repository, const Job& job, const LogSink& sink) {
  session_.send(repository, {.url = fmt::format("/repos/{}/actions/jobs/{}/logs", repository.name, job.id),
                             .sink = sink});
}

std::vector<std::string> GitHub::list_annotations(const Repository& repository, const Job& job) {
  return unless_refused([&] {
    return read_pages(sender(session_, repository),
                      fmt::format("/repos/{}/check-runs/{}/annotations?per_page=100", repository.name,
                                  job.check_run_id.empty() ? job.id : job.check_run_id),
                      nullptr, [](const Json& object) { return text_at(object, "message"); });
  });
}

void GitHub::rerun_failed_jobs(const Repository& repository, std::int64_t run_id) {
  send_json(session_, repository, "POST", fmt::format("/actions/runs/{}/rerun-failed-jobs", run_id),
            Json::object());
}

}  // namespace redherring
