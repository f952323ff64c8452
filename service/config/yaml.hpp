/// YAML, parsed once and by one parser.
///
/// Settings and signatures are read through `YamlValue`, which refuses what it does not expect. A workflow
/// may hold anything, so `parse_yaml_tree` copies all of it into a `YamlTree`, from which edits are made.
#pragma once

#include <initializer_list>
#include <memory>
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

struct YamlNode;

/// A YAML value that is read strictly. Every method throws FileError, with the value's line.
class YamlValue {
 public:
  /// The file's documents.
  static std::vector<YamlValue> parse(const TextFile& file);

  /// Requires a mapping with no other keys than these, and none twice.
  void expect_keys(std::initializer_list<std::string_view> keys) const;

  /// A mapping's value, which may be absent.
  [[nodiscard]] YamlValue operator[](const std::string& key) const;
  [[nodiscard]] const YamlValue& required() const;
  [[nodiscard]] bool is_absent() const;

  [[nodiscard]] std::string text() const;      ///< Trimmed; empty if absent.
  [[nodiscard]] std::string verbatim() const;  ///< Without only the line feed that ends a block.
  [[nodiscard]] bool flag() const;
  [[nodiscard]] int number(int fallback, int least, int most) const;
  [[nodiscard]] std::vector<YamlValue> items() const;  ///< A single value is a list of one.
  [[nodiscard]] std::vector<std::string> texts() const;
  [[nodiscard]] Variables variables() const;
  [[nodiscard]] YamlTree tree(CiSystem reader) const;

  [[nodiscard]] int line() const { return line_; }
  [[noreturn]] void fail(const std::string& reason) const;

 private:
  struct Source;

  YamlValue(std::shared_ptr<Source> source, std::string key, const YamlNode& node, int outer_line);

  std::shared_ptr<Source> source_;
  std::string key_;
  const YamlNode* node_;
  int line_;
};

}  // namespace redherring
