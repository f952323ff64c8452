#include "config/yaml.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <sstream>
#include <tuple>
#include <utility>

#include <fmt/format.h>
#include <re2/re2.h>
#include <utf8/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include "config/file_error.hpp"
#include "util/text.hpp"

namespace redherring {

/// A value as it is written, so an alias costs nothing until it is read.
struct YamlNode {
  YamlTree value;                         ///< Without its key and its children.
  std::vector<const YamlNode*> children;  ///< In a mapping, each key is followed by its value.
  const YamlNode* alias_of = nullptr;
  bool has_anchor = false;

  [[nodiscard]] const YamlNode& resolved() const { return alias_of != nullptr ? *alias_of : *this; }
  [[nodiscard]] bool is(YamlTree::Kind kind) const { return value.kind == kind; }
};

namespace {

using Kind = YamlTree::Kind;

/// Aliases let a small file stand for an enormous one. Each value read costs its size and a toll.
constexpr std::int64_t max_expanded_bytes = std::int64_t{4} << 20;
constexpr std::int64_t bytes_per_value = 16;
constexpr std::size_t max_tree_bytes = std::size_t{32} << 20;
constexpr std::size_t max_tree_depth = 64;
constexpr const char* too_large = "with its aliases expanded, the file is too large";

/// Names the ways in which pasting and editors spoil YAML, since yaml-cpp's messages do not.
void refuse_spoiled_text(const TextFile& file) {
  static const RE2 tab(R"(^ {0,1}\t.*\S)", RE2::Latin1);
  static const RE2 fence("^```");
  static const RE2 no_break_space(R"(^[ -]*(?:\w+:)?\xc2\xa0)", RE2::Latin1);
  static const RE2 bare_return(R"(\r[^\r\x00])", RE2::Latin1);
  int number = 0;
  for (const std::string_view line : split(file.text, '\n')) {
    ++number;
    for (const auto& [pattern, reason] :
         {std::pair(&tab, "this line is indented with a tab; YAML takes only spaces"),
          {&fence, "remove Markdown's ``` fences"},
          {&no_break_space, "this line holds a no-break space, as from a web page; retype its spaces"},
          {&bare_return, "its lines end with a bare CR; save it with LF or CRLF"}}) {
      if (RE2::PartialMatch(line, *pattern)) throw FileError(file.name, number, reason);
    }
  }
}

class NodeBuilder : public YAML::EventHandler {
 public:
  explicit NodeBuilder(const TextFile& file)
      : skipped_(file.text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0) {}

  std::deque<YamlNode> nodes;
  std::vector<const YamlNode*> documents;

  void OnDocumentStart(const YAML::Mark& mark) override {
    // At a comma outside brackets, yaml-cpp yields empty documents without end.
    if (std::exchange(last_start_, mark.pos) == mark.pos) throw YAML::ParserException(mark, "a stray comma");
  }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { add(Kind::null, mark, anchor); }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add(Kind::null, mark, YAML::NullAnchor).alias_of = anchors_.at(anchor);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& value) override {
    add(Kind::scalar, mark, anchor).value.text = value;
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(add(Kind::list, mark, anchor), style);
    open_.back()->value.is_reference = tag == "!reference";
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(add(Kind::mapping, mark, anchor), style);
  }
  void OnSequenceEnd() override { open_.pop_back(); }
  void OnMapEnd() override { open_.pop_back(); }

 private:
  YamlNode& add(Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    const std::size_t offset = skipped_ + static_cast<std::size_t>(mark.pos);
    YamlNode& node = nodes.emplace_back();
    node.value = {.kind = kind, .offset = offset, .key_offset = offset, .line = mark.line + 1};
    node.has_anchor = anchor != YAML::NullAnchor;
    if (node.has_anchor) anchors_[anchor] = &node;
    (open_.empty() ? documents : open_.back()->children).push_back(&node);
    return node;
  }

  void open(YamlNode& node, YAML::EmitterStyle::value style) {
    node.value.is_flow = style == YAML::EmitterStyle::Flow;
    open_.push_back(&node);
  }

  std::size_t skipped_;
  int last_start_ = -1;
  std::vector<YamlNode*> open_;
  std::map<YAML::anchor_t, const YamlNode*> anchors_;
};

/// Copies a document, and what its aliases stand for.
class TreeCopier {
 public:
  TreeCopier(std::string file, CiSystem reader) : file_(std::move(file)), reader_(reader) {}

  YamlTree copy(const YamlNode& node, std::size_t depth) {
    const int line = node.value.line;
    if (node.alias_of != nullptr) {
      const auto found = anchored_.find(node.alias_of);
      if (found == anchored_.end()) throw FileError(file_, line, "this alias stands for its own parent");
      return charged(found->second, depth, line);
    }
    if ((node.is(Kind::list) || node.is(Kind::mapping)) && depth >= max_tree_depth)
      throw FileError(file_, line, "it is nested too deeply");
    YamlTree tree = node.value;
    for (auto child = node.children.begin(); child != node.children.end();) {
      const YamlTree key = node.is(Kind::mapping) ? copy(**child++, depth + 1) : YamlTree();
      YamlTree& value = tree.children.emplace_back(copy(**child++, depth + 1));
      if (key) std::tie(value.key, value.key_offset, value.line) = std::tie(key.text, key.offset, key.line);
    }
    if (reader_ == CiSystem::github) refuse_repeated_keys(tree);
    if (node.has_anchor) anchored_[&node] = charged(tree, depth, line);
    return tree;
  }

 private:
  const YamlTree& charged(const YamlTree& tree, std::size_t depth, int line) {
    bytes_ += sizeof(YamlTree) + tree.key.size() + tree.text.size();
    if (bytes_ > max_tree_bytes || depth > max_tree_depth) throw FileError(file_, line, too_large);
    for (const YamlTree& child : tree.children) charged(child, depth + 1, line);
    return tree;
  }

  void refuse_repeated_keys(const YamlTree& tree) const {
    std::set<std::string_view> keys;
    for (const YamlTree& child : tree.children) {
      if (!child.key.empty() && !keys.insert(child.key).second)
        throw FileError(file_, child.line, '"' + shorten(child.key, 100) + "\" is given twice");
    }
  }

  std::string file_;
  CiSystem reader_;
  std::size_t bytes_ = 0;
  std::map<const YamlNode*, YamlTree> anchored_;
};

}  // namespace

const YamlTree& YamlTree::operator[](std::string_view name) const {
  static const YamlTree absent;
  if (kind != Kind::mapping) return absent;
  const YamlTree* merged = &absent;
  for (const YamlTree& child : children) {
    if (child.key == name) return child;
    if (child.key == "<<") merged = &child;
  }
  for (const YamlTree& source : merged->children) {
    if (merged->kind == Kind::list && source[name]) return source[name];
  }
  return (*merged)[name];
}

YamlTree parse_yaml_tree(const TextFile& file, CiSystem reader) {
  // yaml-cpp would read UTF-16, but its marks would not count the file's own bytes.
  if (file.text.find('\0') != std::string::npos) throw FileError(file.name, 1, "it is not text in UTF-8");
  const std::vector<YamlValue> documents = YamlValue::parse(file);
  if (documents.empty()) return {};
  YamlTree root = documents.front().tree(reader);
  const bool is_header = reader == CiSystem::gitlab && documents.size() > 1 && root["spec"];
  for (std::size_t index = is_header ? 2 : 1; index < documents.size(); ++index) {
    if (!documents[index].is_absent())
      documents[index].fail("a workflow is one YAML document; here is another");
  }
  return is_header ? documents[1].tree(reader) : std::move(root);
}

struct YamlValue::Source {
  std::string name;
  std::deque<YamlNode> nodes;
  std::int64_t bytes_read = 0;
};

YamlValue::YamlValue(std::shared_ptr<Source> source, std::string key, const YamlNode& node, int outer_line)
    : source_(std::move(source)),
      key_(std::move(key)),
      node_(&node.resolved()),
      line_(is_absent() ? outer_line : node_->value.line) {
  if (!is_absent()) source_->bytes_read += bytes_per_value + std::ssize(node_->value.text);
  if (source_->bytes_read > max_expanded_bytes) fail(too_large);
}

std::vector<YamlValue> YamlValue::parse(const TextFile& file) {
  if (!file.is_builtin) refuse_spoiled_text(file);
  NodeBuilder builder(file);
  try {
    std::istringstream input(file.text);
    for (YAML::Parser parser(input); parser.HandleNextDocument(builder);) {
    }
  } catch (const YAML::Exception& error) {
    const bool needs_quotes = contains(error.msg, "escape") || contains(error.msg, "alias");
    throw FileError(file.name, error.mark.line + 1,
                    "invalid YAML: " + error.msg + (needs_quotes ? "; put patterns in single quotes" : ""));
  }
  const auto source = std::make_shared<Source>(Source{file.name, std::move(builder.nodes)});
  std::vector<YamlValue> documents;
  documents.reserve(builder.documents.size());
  for (const YamlNode* node : builder.documents) documents.push_back({source, "", *node, 1});
  return documents;
}

bool YamlValue::is_absent() const {
  return node_->is(Kind::null);
}

void YamlValue::expect_keys(std::initializer_list<std::string_view> keys) const {
  if (!node_->is(Kind::mapping))
    fail(fmt::format("expected keys and values, such as \"{}: ...\"", *keys.begin()));
  std::set<std::string> seen;
  for (std::size_t index = 0; index < node_->children.size(); index += 2) {
    const YamlValue key(source_, "", *node_->children[index], line_);
    const std::string name = shorten(key.text(), 100);
    if (std::ranges::find(keys, name) == keys.end()) {
      key.fail(fmt::format(R"(unknown key "{}"; did you mean "{}"?)", name, nearest(name, keys)));
    }
    if (!seen.insert(name).second) key.fail(fmt::format("\"{}\" is given twice", name));
  }
}

YamlValue YamlValue::operator[](const std::string& key) const {
  static const YamlNode missing{.value = {.kind = Kind::null}};
  for (std::size_t index = 0; node_->is(Kind::mapping) && index < node_->children.size(); index += 2) {
    if (node_->children[index]->resolved().value.text == key)
      return {source_, key, *node_->children[index + 1], line_};
  }
  return {source_, key, missing, line_};
}

const YamlValue& YamlValue::required() const {
  if (node_->is(Kind::scalar) ? text().empty() : node_->children.empty()) fail("a value is required");
  return *this;
}

std::string YamlValue::text() const {
  return std::string(trim(verbatim()));
}

std::string YamlValue::verbatim() const {
  static const RE2 no_break_space(R"(\x{a0})");
  if (is_absent()) return {};
  if (!node_->is(Kind::scalar))
    fail(R"(expected text; put it in quotes if it holds ": " or starts with "[" or "{")");
  std::string scalar = node_->value.text;
  if (!utf8::is_valid(scalar.begin(), scalar.end())) fail("this text is not UTF-8; save the file as UTF-8");
  // Logs are cleaned of them too, so a pattern with one could never match.
  if (contains(scalar, "\xc2\xa0")) RE2::GlobalReplace(&scalar, no_break_space, " ");
  return scalar.substr(0, scalar.find_last_not_of("\r\n") + 1);
}

bool YamlValue::flag() const {
  bool value = false;
  if (!is_absent() && !YAML::convert<bool>::decode(YAML::Node(node_->value.text), value))
    fail("expected true or false");
  return value;
}

int YamlValue::number(int fallback, int least, int most) const {
  if (is_absent()) return fallback;
  const auto value = parse_integer(text());
  if (!value || *value < least || *value > most)
    fail(fmt::format("expected a number from {} to {}", least, most));
  return static_cast<int>(*value);
}

std::vector<YamlValue> YamlValue::items() const {
  if (is_absent()) return {};
  if (!node_->is(Kind::list)) return {*this};
  std::vector<YamlValue> values;
  values.reserve(node_->children.size());
  for (const YamlNode* item : node_->children) values.push_back({source_, key_, *item, line_});
  return values;
}

std::vector<std::string> YamlValue::texts() const {
  std::vector<std::string> values;
  for (const YamlValue& item : items()) values.push_back(item.required().text());
  return values;
}

Variables YamlValue::variables() const {
  static const RE2 variable_name(R"([A-Za-z_]\w*)");
  if (!is_absent() && !node_->is(Kind::mapping)) fail("expected \"NAME: value\" lines");
  Variables values;
  for (std::size_t index = 0; index < node_->children.size(); index += 2) {
    const YamlValue name(source_, key_, *node_->children[index], line_);
    if (!RE2::FullMatch(name.text(), variable_name))
      name.fail("\"" + name.text() + "\" is no variable's name");
    values.emplace_back(name.text(), YamlValue(source_, key_, *node_->children[index + 1], line_).text());
  }
  return values;
}

YamlTree YamlValue::tree(CiSystem reader) const {
  return TreeCopier(source_->name, reader).copy(*node_, 0);
}

void YamlValue::fail(const std::string& reason) const {
  throw FileError(source_->name, line_, key_.empty() ? reason : key_ + ": " + reason);
}

}  // namespace redherring
