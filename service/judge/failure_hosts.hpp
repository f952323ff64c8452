/// Which machines a job's failures name, and which of them are at fault: docs/reference/hosts.md.
#pragma once

#include <vector>

#include "judge/judge.hpp"
#include "read/output/hosts.hpp"

namespace redherring {

/// Those of the cause first. A host keeps a role that accuses it only where the failure bears that out: a
/// launcher also loses its daemons while it tears down a job that failed on a bug.
std::vector<NamedHost> hosts_of(const Judgement& judgement);

/// Adds what the end of a failed step shows: the nodes that the scheduler declared down, whatever the
/// verdict, and some host where the failures name none.
void add_hosts_of_ending(std::vector<NamedHost>& hosts, const StepObservations& observed);

/// Completes the runner's host and nodes. The likeliest of `hosts` comes first.
void name_machines(Runner& runner, std::vector<NamedHost> hosts);

}  // namespace redherring
