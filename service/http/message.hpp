/// Requests, responses and routes, free of Beast.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>

#include "util/file.hpp"

namespace redherring {

using Fields = std::map<std::string, std::string>;

struct Request {
  std::string method;
  std::string path;
  Fields query;
  Fields headers;  ///< By lower-case name.
  bool is_from_loopback = false;
  std::string body;
  File body_file;  ///< In place of `body` on a route that spools. Null for an empty body.

  /// Empty where it is missing.
  [[nodiscard]] std::string header(const std::string& name) const;
};

struct Response {
  unsigned status = 200;
  std::string content_type;
  std::string body;
  Fields headers;
};

/// Thrown to refuse a request. It is answered as application/problem+json.
class HttpError : public std::runtime_error {
 public:
  /// `detail` is for whoever wrote the request. Where it speaks of parameters, bodies or headers, `message`
  /// says the same to somebody who only sees a page.
  HttpError(unsigned status, const std::string& detail, const std::string& message = "")
      : std::runtime_error(detail), status_(status), message_(message.empty() ? detail : message) {}
  [[nodiscard]] unsigned status() const { return status_; }
  [[nodiscard]] const char* message() const { return message_.what(); }

 private:
  unsigned status_;
  std::runtime_error message_;  ///< Unlike a string, it is copied without throwing.
};

/// Which threads run a handler, so that slow work cannot delay urgent work.
enum class Lane {
  network,  ///< The server's own thread: the handler must not wait for anything.
  urgent,
  normal,
  bulk,
};

struct Route {
  std::string method;
  std::string path;
  Lane lane = Lane::normal;
  std::uint64_t max_body_bytes = 0;
  bool spools_body = false;
  /// Sees the request before its body is read, on the server's own thread. Optional.
  std::function<void(const Request&)> guard;
  std::function<Response(const Request&)> handler;
};

/// Decodes a query string or an application/x-www-form-urlencoded body. Throws HttpError.
Fields parse_form(std::string_view encoded);

}  // namespace redherring
