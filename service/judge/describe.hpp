/// Puts a judgement into the words and lines that people read.
#pragma once

#include <string>
#include <vector>

#include "judge/judge.hpp"
#include "model/transcript.hpp"

namespace redherring {

/// What a failure is described from.
struct JudgedStep {
  const Step& step;
  const StepObservations& observed;
  bool has_several_failures = false;
};

/// Its `manner` still awaits `merge_common_reasons`, and it has no advice so far.
Failure describe_failure(const Judgement& judgement, const JudgedStep& judged);

/// Adds the explanation, the fixes and the references.
void add_advice(Failure& failure, const Judgement& judgement, const JudgedStep& judged);

/// The cause and the first 50 observations that were weighed, in the log's order.
std::vector<Weighed> list_weighings(const Judgement& judgement);

/// Whether an observation other than the cause belongs to the failure's evidence.
bool goes_with_cause(const Weighing& weighing, const Judgement& judgement);

}  // namespace redherring
