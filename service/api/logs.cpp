#include "api/encode.hpp"
#include "api/handlers.hpp"
#include "api/job_json.hpp"
#include "api/query.hpp"
#include "daemon/recording/upload.hpp"
#include "read/batch/node_list.hpp"
#include "read/input_error.hpp"
#include "util/digest.hpp"
#include "util/text.hpp"

namespace redherring {

Response post_log(const Services& services, const Request& request) {
  Query query(request);
  Upload upload{.repository = query.repository(),
                .default_branch = query.text("default_branch"),
                .job = {.id = query.text("id"),
                        .name = query.text("job"),
                        .conclusion = from_name<Conclusion>(query.word("conclusion", "success, failure")),
                        .workflow = query.text("workflow"),
                        .sha = query.text("sha"),
                        .branch = query.text("branch"),
                        .runner_name = query.text("runner"),
                        .url = query.web_address("url"),
                        .started_at = query.time("started_at"),
                        .finished_at = query.time("finished_at").value_or(services.clock())}};
  const std::string labels = query.text("labels");
  const std::string nodes = query.text("nodes");
  upload.cluster = query.text("cluster");
  query.finish();
  upload.nodes = expand_node_list(nodes);
  if (upload.nodes.empty() && !nodes.empty())
    Query::refuse("nodes", "up to 1,024 names, such as cn[01-04],gpu7");
  if (upload.job.started_at > upload.job.finished_at)
    Query::refuse("started_at", "a time before finished_at");
  if (upload.repository.empty()) Query::refuse("repo", "OWNER/NAME, or GROUP/SUBGROUP/NAME");
  if (upload.job.id.empty()) upload.job.id = random_id();
  for (const std::string_view label : split(labels, ',')) {
    if (!trim(label).empty()) upload.job.labels.emplace_back(trim(label));
  }
  if (request.body_file) upload.descriptor = fileno(request.body_file.get());

  try {
    const StoredJob stored = record_upload(services, std::move(upload));
    return json_response(
        services.database.read([&](Connection& db) { return encode_job(services, db, stored); }), 201);
  } catch (const InputError& error) {
    throw HttpError(400, std::string("cannot read the log in the body: ") + error.what());
  }
}

}  // namespace redherring
