/// What this process has done since it started, for Prometheus.
#pragma once

#include <chrono>

#include <prometheus/counter.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>

namespace redherring {

/// Safe to share between threads. Every set of labels stays for good, so their values must be few.
struct ProcessMetrics {
  ProcessMetrics();

  prometheus::Registry registry;
  prometheus::Family<prometheus::Counter>& deliveries;
  prometheus::Family<prometheus::Counter>& http_requests;
  prometheus::Family<prometheus::Counter>& task_attempts;
  prometheus::Family<prometheus::Histogram>& http_request_seconds;
  prometheus::Family<prometheus::Histogram>& task_seconds;
};

ProcessMetrics& process_metrics();

void observe_duration(prometheus::Family<prometheus::Histogram>& family, const prometheus::Labels& labels,
                      std::chrono::duration<double> duration);

}  // namespace redherring
