/// GitHub's JSON objects as plain structs. Each reader throws PayloadError where a member that it
/// needs is missing, and Json::exception where one has the wrong type. A delivery holds only the members
/// that webhook.cpp lists, so add a new one there too.
#pragma once

#include <optional>

#include "forge/forge.hpp"
#include "forge/http/payloads.hpp"

namespace redherring {

Repository read_repository(const Json& object);
/// Its conclusion is empty where it has none that counts, as for a job that was skipped.
Job read_job(const Json& object);
/// False for a job without a conclusion, and for one that a partial re-run merely copied.
bool was_executed(const Job& job);
Run read_run(const Json& object, const Repository& repository);
PullRequest read_pull_request(const Json& object);
/// GitHub lists pull requests among the issues.
bool is_pull_request(const Json& issue);
Issue read_issue(const Json& object);

Comment read_comment(const Json& object);

}  // namespace redherring
