#include "config/yaml.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include "config/file_error.hpp"

namespace redherring::yaml {
namespace {

TEST_CASE("both ways of reading YAML see through an alias") {
  const TextFile file{"a.yml", "one: &pair\n  - x\n  - y\ntwo: *pair\n"};
  CHECK(YamlValue::parse(file).at(0)["two"].texts() == std::vector<std::string>{"x", "y"});
  const YamlTree two = parse_yaml_tree(file)["two"];
  CHECK(two.line == 4);
  CHECK(two.children.at(1).offset == file.text.find('y'));
}

TEST_CASE("a tree that would have no end is refused at the line that makes it so") {
  CHECK_THROWS_WITH_AS(parse_yaml_tree({"a.yml", "one: &self\n  - x\n  - *self\n"}),
                       "a.yml:3: this alias stands for its own parent", FileError);
  CHECK_THROWS_WITH_AS(parse_yaml_tree({"a.yml", "\n" + std::string(65, '[') + std::string(65, ']')}),
                       "a.yml:2: it is nested too deeply", FileError);
  std::string bomb = "- &a0 x\n";
  for (int level = 0; level < 9; ++level)
    bomb +=
        fmt::format("- &a{0} [*a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}]\n", level + 1, level);
  CHECK_THROWS_WITH_AS(parse_yaml_tree({"a.yml", bomb}),
                       "a.yml:7: with its aliases expanded, the file is too large", FileError);
  // What is not read costs nothing.
  CHECK(YamlValue::parse({"a.yml", bomb}).at(0).items().at(0).text() == "x");
}

}  // namespace
}  // namespace redherring::yaml
