/// libFuzzer's entry points. It ignores the first argument, --TARGET, for its two hyphens.
#include <cstdint>
#include <map>
#include <string_view>

#include "targets.hpp"

namespace {

void (*chosen_target)(std::string_view) = nullptr;

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  using namespace redherring::fuzz;
  const std::map<std::string_view, decltype(chosen_target)> targets{
      {"--log", check_log},           {"--runners", check_log},
      {"--reports", check_log},       {"--signatures", check_signatures},
      {"--payload", check_payload},   {"--issue", check_issue},
      {"--workflow", check_workflow}, {"--trace", check_trace},
      {"--batch", check_batch}};
  chosen_target = targets.at(*count > 1 ? (*arguments)[1] : "");
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  chosen_target({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
