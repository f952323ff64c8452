#pragma once

#include <string>
#include <string_view>

#include "model/diagnosis.hpp"

namespace redherring {

/// Whether this is the name of one of GitLab's own runners.
bool is_gitlab_hosted_runner(std::string_view runner_name);

/// Whether a runner made up this name for a container, a pod or a machine that it throws away.
bool is_gitlab_throw_away_host(std::string_view hostname);

/// What the runner says of itself while it prepares a job.
class TraceHeader {
 public:
  /// Takes each line before the script; a script could forge later ones.
  void read(std::string_view text);

  [[nodiscard]] Runner runner() const;

 private:
  void read_hosts(const std::string& own, const std::string& via);

  std::string name_;
  std::string executor_;
  std::string image_;
  std::string host_;
};

}  // namespace redherring
