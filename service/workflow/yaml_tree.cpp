#include "workflow/yaml_tree.hpp"

#include <map>
#include <set>
#include <sstream>
#include <utility>

#include <yaml-cpp/eventhandler.h>

#include "config/file_error.hpp"
#include "config/yaml_value.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

/// Aliases let a small file stand for an enormous one.
constexpr std::size_t max_tree_bytes = std::size_t{32} << 20;
constexpr std::size_t max_tree_depth = 64;

class TreeBuilder : public YAML::EventHandler {
 public:
  TreeBuilder(std::string file, std::size_t skipped, CiSystem reader)
      : file_(std::move(file)), skipped_(skipped), reader_(reader) {}

  YamlTree take() { return std::move(root_); }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add(node_at(mark, YamlTree::Kind::null), anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end())
      throw FileError(file_, mark.line + 1, "this alias stands for its own parent");
    charge(found->second, open_.size(), mark.line + 1);
    add(found->second, YAML::NullAnchor);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& value) override {
    YamlTree node = node_at(mark, YamlTree::Kind::scalar);
    node.text = value;
    add(std::move(node), anchor);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(node_at(mark, YamlTree::Kind::list), anchor, style);
    open_.back().node.is_reference = tag == "!reference";
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(node_at(mark, YamlTree::Kind::mapping), anchor, style);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Collection {
    YamlTree node;
    YAML::anchor_t anchor;
    YamlTree key;  ///< One that awaits its value.
  };

  [[nodiscard]] YamlTree node_at(const YAML::Mark& mark, YamlTree::Kind kind) const {
    const std::size_t offset = skipped_ + static_cast<std::size_t>(mark.pos);
    return {.kind = kind, .offset = offset, .key_offset = offset, .line = mark.line + 1};
  }

  void charge(const YamlTree& node, std::size_t depth, int line) {
    bytes_ += sizeof(YamlTree) + node.key.size() + node.text.size();
    if (bytes_ > max_tree_bytes || depth > max_tree_depth)
      throw FileError(file_, line, "with its aliases expanded, the file is too large");
    for (const YamlTree& child : node.children) charge(child, depth + 1, line);
  }

  void open(YamlTree node, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
    if (open_.size() >= max_tree_depth) throw FileError(file_, node.line, "it is nested too deeply");
    node.is_flow = style == YAML::EmitterStyle::Flow;
    open_.push_back({std::move(node), anchor, {}});
  }

  void close() {
    Collection closed = std::move(open_.back());
    open_.pop_back();
    std::set<std::string_view> keys;
    for (const YamlTree& child : closed.node.children) {
      if (reader_ == CiSystem::github && !child.key.empty() && !keys.insert(child.key).second)
        throw FileError(file_, child.line, '"' + shorten(child.key, 100) + "\" is given twice");
    }
    add(std::move(closed.node), closed.anchor);
  }

  void add(YamlTree node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) {
      charge(node, open_.size(), node.line);
      anchors_[anchor] = node;
    }
    if (open_.empty()) {
      root_ = std::move(node);
      return;
    }
    Collection& parent = open_.back();
    if (parent.node.kind == YamlTree::Kind::mapping) {
      if (!parent.key) {
        parent.key = std::move(node);
        return;
      }
      const YamlTree key = std::exchange(parent.key, {});
      node.key = key.text;
      node.key_offset = key.offset;
      node.line = key.line;
    }
    parent.node.children.push_back(std::move(node));
  }

  std::string file_;
  std::size_t skipped_;
  CiSystem reader_;
  std::size_t bytes_ = 0;
  std::vector<Collection> open_;
  std::map<YAML::anchor_t, YamlTree> anchors_;
  YamlTree root_;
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
  const std::size_t skipped = file.text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
  std::istringstream input(file.text);
  YAML::Parser parser(input);
  const auto next_document = [&] {
    TreeBuilder builder(file.name, skipped, reader);
    parser.HandleNextDocument(builder);
    return builder.take();
  };
  YamlTree root = next_document();
  const bool is_header = reader == CiSystem::gitlab && documents.size() > 1 && root["spec"];
  for (std::size_t index = is_header ? 2 : 1; index < documents.size(); ++index) {
    if (!documents[index].is_absent())
      documents[index].fail("a workflow is one YAML document; here is another");
  }
  return is_header ? next_document() : std::move(root);
}

}  // namespace redherring
