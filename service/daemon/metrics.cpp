#include "daemon/metrics.hpp"

namespace redherring {

ProcessMetrics::ProcessMetrics()
    : deliveries(prometheus::BuildCounter()
                     .Name("redherring_deliveries_total")
                     .Help("Webhook deliveries, by what became of them.")
                     .Register(registry)),
      http_requests(prometheus::BuildCounter()
                        .Name("redherring_http_requests_total")
                        .Help("Requests that reached a route.")
                        .Register(registry)),
      task_attempts(prometheus::BuildCounter()
                        .Name("redherring_task_attempts_total")
                        .Help("Attempts at tasks, by how they ended.")
                        .Register(registry)),
      http_request_seconds(prometheus::BuildHistogram()
                               .Name("redherring_http_request_seconds")
                               .Help("The time to carry out a request, once it has been received.")
                               .Register(registry)),
      task_seconds(prometheus::BuildHistogram()
                       .Name("redherring_task_seconds")
                       .Help("The time from a task's queueing to its end.")
                       .Register(registry)) {}

ProcessMetrics& process_metrics() {
  static ProcessMetrics metrics;
  return metrics;
}

void observe_duration(prometheus::Family<prometheus::Histogram>& family, const prometheus::Labels& labels,
                      std::chrono::duration<double> duration) {
  static const prometheus::Histogram::BucketBoundaries seconds{0.005, 0.025, 0.1, 0.25, 1,
                                                               2.5,   10,    30,  120,  900};
  family.Add(labels, seconds).Observe(duration.count());
}

}  // namespace redherring
