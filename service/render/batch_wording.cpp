#include "render/batch_wording.hpp"

#include <array>

#include <fmt/format.h>

#include "render/wording.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

std::string as_clock(std::int64_t seconds) {
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string as_memory(std::int64_t bytes) {
  const double megabytes = static_cast<double>(bytes) / (1 << 20);
  return megabytes < 1024 ? fmt::format("{:.0f} MB", megabytes) : fmt::format("{:.1f} GB", megabytes / 1024);
}

std::string usage_sentence(std::string_view verb, std::optional<std::int64_t> used,
                           std::optional<std::int64_t> limit, std::string (*write)(std::int64_t)) {
  if (!used) return {};
  return fmt::format(" It {} {}{}.", verb, write(*used), limit > 0 ? " of its " + write(*limit) : "");
}

std::string name_some_nodes(std::vector<std::string> nodes) {
  constexpr std::size_t most = 4;
  if (nodes.size() > most) {
    const std::int64_t others = std::ssize(nodes) - std::int64_t{most - 1};
    nodes.resize(most - 1);
    nodes.push_back(counted(others, "other node"));
  }
  return join_words(nodes);
}

}  // namespace

std::string describe_batch_job(const BatchJob& job) {
  constexpr std::array schedulers{"Slurm", "PBS", "LSF"};
  constexpr std::array endings{"completed",
                               "failed",
                               "was cancelled",
                               "ran out of memory",
                               "reached its time limit",
                               "was pre-empted or requeued",
                               "lost a node"};
  if (job.id.empty() && job.nodes.empty() && !job.state) return {};
  std::string text = fmt::format("{} job", schedulers.at(static_cast<std::size_t>(job.scheduler)));
  if (!job.id.empty()) text += ' ' + job.id;
  if (job.attempt > 1) text += fmt::format(", attempt {},", *job.attempt);
  if (!job.nodes.empty()) text += " on " + name_some_nodes(job.nodes);
  if (job.state) text += fmt::format(" {}", endings.at(static_cast<std::size_t>(*job.state)));
  return text + '.' + usage_sentence("ran for", job.seconds, job.limit_seconds, as_clock) +
         usage_sentence("used", job.memory_bytes, job.limit_memory_bytes, as_memory);
}

}  // namespace redherring
