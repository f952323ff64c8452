#include "cli/send_upload.hpp"

#include <fmt/format.h>

#include "json/json.hpp"
#include "read/bytes/container.hpp"
#include "read/input_error.hpp"

namespace redherring {
namespace {

/// The body is sent from memory.
constexpr std::size_t max_sent_bytes = std::size_t{256} << 20;

std::string query_for(const Upload& upload) {
  const Job& job = upload.job;
  std::string query = "repo=" + url_encode(upload.repository);
  for (const auto& [name, value] :
       Variables{{"id", job.id},
                 {"job", job.name},
                 {"workflow", job.workflow},
                 {"conclusion", std::string(name_of(*job.conclusion))},
                 {"started_at", job.started_at ? format_time(*job.started_at) : ""},
                 {"finished_at", format_time(job.finished_at)},
                 {"cluster", upload.cluster}}) {
    if (!value.empty()) query += '&' + name + '=' + url_encode(value);
  }
  return query;
}

}  // namespace

void UploadSender::send(const Upload& upload) {
  HttpCall call{.method = "POST",
                .url = url_.substr(0, url_.find_last_not_of('/') + 1) + "/api/v1/logs?" + query_for(upload),
                .headers = {"Content-Type: text/plain"}};
  if (!token_.empty()) call.headers.push_back("Authorization: Bearer " + token_);
  if (upload.descriptor) {
    Container(*upload.descriptor).read(0, [&](std::string_view bytes) {
      if (call.body.size() > max_sent_bytes) throw InputError("it is over 256 MiB");
      call.body += bytes;
    });
  }
  const HttpReply reply = client_.send(call);
  if (reply.status == 201) return;
  if (reply.status == 401)
    throw std::runtime_error("the daemon refused the token; set REDHERRING_API_TOKEN to its own");
  const std::string detail = text_at(Json::parse(reply.body, nullptr, false), "detail");
  if (reply.status == 400 || reply.status == 413) throw InputError(detail);
  throw std::runtime_error(fmt::format("{} answered with status {}. {}", url_, reply.status, detail));
}

}  // namespace redherring
