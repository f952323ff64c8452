#pragma once

#include <string>

#include "daemon/recording/upload.hpp"
#include "forge/http/http_client.hpp"

namespace redherring {

/// Gives uploads to a daemon, as `POST /api/v1/logs`. The nodes must stand in the log, since an address has
/// no room for many.
class UploadSender {
 public:
  /// `token` may be empty for a daemon on this machine.
  UploadSender(std::string url, std::string token) : url_(std::move(url)), token_(std::move(token)) {}

  /// Throws InputError where the daemon refuses the log, and std::runtime_error for anything else.
  void send(const Upload& upload);

 private:
  std::string url_;
  std::string token_;
  HttpClient client_{std::stop_token()};
};

}  // namespace redherring
