/// A catalog as bytes, which load a hundred times faster than its YAML. The form is the same on
/// every CPU, but only the build that wrote it may read it.
#pragma once

#include <string>
#include <string_view>

#include "catalog/catalog.hpp"

namespace redherring {

std::string pack(const Catalog& catalog);

/// `bytes` must come from `pack`: nothing is validated.
Catalog unpack(std::string_view bytes);

}  // namespace redherring
