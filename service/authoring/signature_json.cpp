#include "authoring/signature_json.hpp"

#include "authoring/conditions.hpp"
#include "json/diagnosis_json.hpp"

namespace redherring {

Json encode_signature(const Signature& signature) {
  Json patterns = Json::array();
  for (const Pattern& pattern : signature.patterns) patterns.push_back(pattern.source());
  Json fixes = Json::array();
  for (const Fix& fix : signature.fixes_without_output) fixes.push_back(encode(fix));
  for (const Fix& fix : signature.fixes) fixes.push_back(encode(fix));
  Json examples = Json::array();
  for (const Example& example : signature.examples) examples.push_back(example.text);
  Json conditions = Json::array();
  for (const StatedCondition& condition : state_conditions(signature))
    conditions.push_back({{"text", condition.text}, {"patterns", condition.patterns}});
  return {{"id", signature.id},
          {"title", signature.title},
          {"verdict", or_null(signature.verdict)},
          {"patterns", patterns},
          {"role", name_of(signature.role)},
          {"symptom", or_null(signature.symptom)},
          {"fault", signature.fault},
          {"explanation", or_null(signature.explanation)},
          {"fixes", fixes},
          {"references", signature.references},
          {"examples", examples},
          {"file", signature.file},
          {"conditions", conditions}};
}

}  // namespace redherring
