/// A YAML document that remembers where its parts stand in the text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/diagnosis.hpp"
#include "util/text_file.hpp"

namespace redherring {

inline constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

/// A value, with its key if it is in a mapping. An alias is a copy of what it stands for.
struct YamlTree {
  enum class Kind { absent, null, scalar, list, mapping };

  Kind kind = Kind::absent;
  std::string key;
  std::string text;
  std::vector<YamlTree> children;
  bool is_flow = false;        ///< Written in brackets.
  bool is_reference = false;   ///< A list with GitLab's tag `!reference`.
  std::size_t offset = 0;      ///< Of the value, in bytes.
  std::size_t key_offset = 0;  ///< As `offset` where there is no key.
  int line = 0;                ///< Of the key, or else of the value; from 1.

  /// A mapping's value, or an absent one. Looks through merge keys.
  const YamlTree& operator[](std::string_view name) const;
  explicit operator bool() const { return kind != Kind::absent; }
};

/// Throws FileError unless the file is one YAML document in UTF-8. GitLab also takes a key that is given
/// twice, and a header with `spec:`, which is left out.
YamlTree parse_yaml_tree(const TextFile& file, CiSystem reader = CiSystem::github);

}  // namespace redherring
