/// Run by the build: checks signatures/, and writes the source file that defines `builtin_catalog`.
#include <cstdio>
#include <exception>
#include <string>

#include <fmt/os.h>

#include "catalog/pack.hpp"

namespace {

constexpr std::string_view source = R"(#include "catalog/pack.hpp"

redherring::Catalog redherring::builtin_catalog() {{
  return unpack({{"{}", {}}});
}}
)";

std::string escaped(std::string_view bytes) {
  std::string text;
  for (const char byte : bytes) text += fmt::format("\\{:o}", static_cast<unsigned char>(byte));
  return text;
}

}  // namespace

int main(int argc, char** argv) {
  using namespace redherring;
  if (argc != 2) return 2;
  try {
    const std::string bytes = pack(Catalog(std::vector<std::vector<TextFile>>{builtin_signature_files()}));
    fmt::output_file(argv[1]).print(source, escaped(bytes), bytes.size());
    return 0;
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "%s\n", error.what()));
    return 1;
  }
}
