#pragma once

#include <functional>
#include <map>
#include <memory>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace redherring {

struct HttpCall {
  std::string method = "GET";
  std::string url;
  std::vector<std::string> headers;  ///< "Name: value"
  std::string body;
  /// If set, takes the body of a 2xx reply as it arrives. What it throws ends the call.
  std::function<void(std::string_view bytes)> sink;
};

struct HttpReply {
  int status = 0;
  std::map<std::string, std::string> headers;  ///< By lower-case name.
  std::string body;
  std::string redirect_url;  ///< Absolute; empty for a reply that is no redirect.

  [[nodiscard]] std::string header(const std::string& name) const;
};

/// No whole reply arrived. The request may have been carried out all the same.
class NetworkError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// libcurl, for one thread at a time. It keeps connections open, and follows no redirect.
class HttpClient {
 public:
  /// A call that is under way fails soon after `stop` is requested.
  explicit HttpClient(std::stop_token stop);

  /// Throws NetworkError.
  HttpReply send(const HttpCall& call);

 private:
  std::stop_token stop_;
  std::shared_ptr<void> curl_;
};

/// Percent-encodes a part of a path or query.
std::string url_encode(std::string_view text);

}  // namespace redherring
