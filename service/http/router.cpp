#include "http/router.hpp"

#include <boost/beast/http/status.hpp>
#include <spdlog/spdlog.h>

#include "json/json.hpp"

namespace redherring {
namespace {

std::string allowed_methods(const std::vector<Route>& routes, const std::string& path) {
  std::string methods;
  for (const Route& route : routes) {
    if (route.path == path) methods += (methods.empty() ? "" : ", ") + route.method;
  }
  return methods;
}

}  // namespace

const Route& find_route(const std::vector<Route>& routes, const Request& request) {
  for (const Route& route : routes) {
    if (route.path == request.path && route.method == (request.method == "HEAD" ? "GET" : request.method))
      return route;
  }
  const std::string methods = allowed_methods(routes, request.path);
  throw methods.empty()
      ? HttpError(404, "there is no such route",
                  "The daemon does not know this request. If it was upgraded, reload the page.")
      : HttpError(405, "this route takes " + methods);
}

Response error_response(const std::exception& error, const Request& request,
                        const std::vector<Route>& routes) {
  const auto* refusal = dynamic_cast<const HttpError*>(&error);
  if (refusal == nullptr) spdlog::error("{} {} failed: {}", request.method, request.path, error.what());
  const HttpError told = refusal != nullptr
                             ? *refusal
                             : HttpError(500, "the server's log has the reason",
                                         "The daemon met an error, which its own log explains.");
  const unsigned status = told.status();
  const Json problem{{"type", "about:blank"},
                     {"title", std::string(obsolete_reason(boost::beast::http::int_to_status(status)))},
                     {"status", status},
                     {"detail", told.what()},
                     {"message", told.message()}};
  Response response{status, "application/problem+json", to_text(problem) + '\n'};
  if (status == 401) response.headers["WWW-Authenticate"] = "Bearer";
  if (status == 503) response.headers["Retry-After"] = "5";
  if (status == 405) response.headers["Allow"] = allowed_methods(routes, request.path);
  return response;
}

}  // namespace redherring
