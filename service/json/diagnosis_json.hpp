/// A diagnosis as `classify --json` prints it and as the database keeps it. Members may be added,
/// but none may change its meaning: docs/reference/json.md.
#pragma once

#include <functional>
#include <string_view>

#include "json/json.hpp"
#include "model/diagnosis.hpp"
#include "model/test_result.hpp"

namespace redherring {

Json encode(const Failure& failure);
Json encode(const Diagnosis& diagnosis);
Json encode(const Fix& fix);

/// What only `classify` adds.
struct JsonExtras {
  bool with_observations = false;
  const TestResults* tests = nullptr;
};

/// Writes one object of `first_members` and those of `encode`, in pieces, so that thousands of failures are
/// never in memory a second time.
void write_json(const Json& first_members, const Diagnosis& diagnosis, const JsonExtras& extras,
                const std::function<void(std::string_view)>& write);

/// Throws Json::exception for what `encode` cannot have written.
Failure decode_failure(const Json& object);
Diagnosis decode_diagnosis(const Json& object);

}  // namespace redherring
