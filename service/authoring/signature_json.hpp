#pragma once

#include "catalog/signature.hpp"
#include "json/json.hpp"

namespace redherring {

/// As `signatures list --json` and the API give it.
Json encode_signature(const Signature& signature);

}  // namespace redherring
