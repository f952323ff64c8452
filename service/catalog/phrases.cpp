#include "catalog/phrases.hpp"

#include <map>
#include <stdexcept>

#include "config/yaml.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

using PhraseLists = std::map<std::string, std::vector<std::string>>;

/// RE2 rejects this syntax, so no pattern of its own can be meant.
std::vector<std::string> expand_in(const PhraseLists& lists, const std::string& pattern) {
  if (!pattern.starts_with("(?&") || !pattern.ends_with(')')) return {pattern};
  const std::string name = pattern.substr(3, pattern.size() - 4);
  if (const auto found = lists.find(name); found != lists.end()) return found->second;
  std::vector<std::string_view> names;
  for (const auto& [known, patterns] : lists) names.emplace_back(known);
  throw std::invalid_argument("no phrases have this name; did you mean " + std::string(nearest(name, names)) +
                              '?');
}

/// A list may name earlier ones.
PhraseLists read_phrases() {
  PhraseLists lists;
  const std::vector<TextFile> files = builtin_phrase_files();
  for (const TextFile& file : files) {
    for (const YamlValue& document : YamlValue::parse(file)) {
      for (const YamlValue& entry : document.items()) {
        entry.expect_keys({"name", "patterns"});
        std::vector<std::string> all;
        for (const YamlValue& item : entry["patterns"].items()) {
          for (std::string& each : expand_in(lists, item.verbatim())) all.push_back(std::move(each));
        }
        lists[entry["name"].text()] = std::move(all);
      }
    }
  }
  return lists;
}

}  // namespace

std::vector<std::string> expand_phrases(const std::string& pattern) {
  if (!pattern.starts_with("(?&")) return {pattern};
  static const PhraseLists lists = read_phrases();
  return expand_in(lists, pattern);
}

}  // namespace redherring
