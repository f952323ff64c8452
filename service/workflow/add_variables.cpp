#include "workflow/add_variables.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>
#include <re2/re2.h>

#include "config/file_error.hpp"
#include "config/yaml.hpp"
#include "util/text.hpp"
#include "workflow/env_block.hpp"

namespace redherring {
namespace {

using Kind = YamlTree::Kind;

/// Inserts into a workflow's text, in its own line endings and indentation. Offsets are the original's, so
/// insert from the end backwards.
class EnvWriter {
 public:
  /// `model` is a mapping with a key and entries, whose layout is followed.
  EnvWriter(std::string text, const YamlTree& model, const Variables& variables, const std::string& comment)
      : text_(std::move(text)), variables_(variables), comment_("# " + comment) {
    static const RE2 unsafe_in_comment(R"((?:[\pC\pZ]|\$+[{\[])+)");
    RE2::GlobalReplace(&comment_, unsafe_in_comment, " ");
    const std::size_t end = text_.find('\n', model.key_offset);
    if (end != std::string::npos && text_[end - 1] == '\r') newline_ = "\r\n";
    const std::size_t outer = column(model.key_offset);
    const std::size_t inner = column(model.children.front().key_offset);
    if (!model.is_flow && inner > outer) indent_ = inner - outer;
  }

  /// Adds a block of this name to `owner`, above the key at that offset.
  std::string create(const YamlTree& owner, const std::string& name, std::size_t key) && {
    create_block(owner, name, key);
    return std::move(text_);
  }

  std::string add_to(const YamlTree& env) && {
    if (env.is_flow) {
      const std::size_t brace = text_.find('{', env.offset);
      const std::size_t first = env.children.empty() ? brace + 1 : env.children.front().key_offset;
      text_.insert(first, bracketed_entries() + (env.children.empty() ? "" : ", "));
      comment_above(std::min(env.key_offset, env.offset));
    } else if (env.children.empty()) {
      append_after(env, column(env.key_offset) + indent_);
    } else {
      append_after(env.children.back(), column(env.children.back().key_offset));
    }
    return std::move(text_);
  }

 private:
  [[nodiscard]] std::size_t line_start(std::size_t offset) const {
    const std::size_t feed = offset == 0 ? std::string::npos : text_.rfind('\n', offset - 1);
    if (feed != std::string::npos) return feed + 1;
    return text_.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
  }
  [[nodiscard]] std::size_t column(std::size_t offset) const { return offset - line_start(offset); }
  /// The line that holds `offset`, with its ending.
  [[nodiscard]] std::string_view line_at(std::size_t offset) const {
    const std::size_t start = line_start(offset);
    return std::string_view(text_).substr(start,
                                          std::min(text_.find('\n', offset), text_.size()) + 1 - start);
  }
  [[nodiscard]] std::size_t indentation(std::size_t offset) const {
    return line_at(offset).find_first_not_of(' ');
  }

  [[nodiscard]] std::string line(std::size_t depth, const std::string& content) const {
    return std::string(depth, ' ') + content + newline_;
  }
  [[nodiscard]] std::string block_entries(std::size_t depth) const {
    std::string lines = line(depth, comment_);
    for (const auto& [name, value] : variables_) lines += line(depth, name + ": " + yaml_scalar(value));
    return lines;
  }
  [[nodiscard]] std::string bracketed_entries() const {
    std::vector<std::string> entries;
    for (const auto& [name, value] : variables_) entries.push_back(name + ": " + yaml_scalar(value, true));
    return fmt::to_string(fmt::join(entries, ", "));
  }

  void comment_above(std::size_t offset) {
    text_.insert(line_start(offset), line(indentation(offset), comment_));
  }

  void append_after(const YamlTree& entry, std::size_t depth) {
    std::size_t end = line_start(entry.key_offset) + line_at(entry.key_offset).size();
    for (std::size_t next = end; next < text_.size(); next += line_at(next).size()) {
      if (trim(line_at(next)).empty()) continue;
      if (indentation(next) <= column(entry.key_offset)) break;
      end = next + line_at(next).size();
    }
    const std::string lines = block_entries(depth);
    text_.insert(end,
                 text_[end - 1] == '\n' ? lines : newline_ + lines.substr(0, lines.size() - newline_.size()));
  }

  void create_block(const YamlTree& owner, const std::string& name, std::size_t key) {
    if (owner.is_flow) {
      text_.insert(key, name + ": {" + bracketed_entries() + "}, ");
      return comment_above(key);
    }
    const std::size_t depth = column(key);
    const std::string block = name + ':' + newline_ + block_entries(depth + indent_);
    if (indentation(key) < depth) {  // The key follows a list's dash.
      text_.insert(key, block + std::string(depth, ' '));
      return;
    }
    // The comments above a key stay with it, and sections that stand apart stay apart.
    std::size_t start = line_start(key);
    const auto line_above = [&] { return start > line_start(0) ? line_at(start - 1) : "-"; };
    while (trim(line_above()).starts_with('#') && indentation(start - 1) <= depth)
      start -= line_above().size();
    text_.insert(start, std::string(depth, ' ') + block + (trim(line_above()).empty() ? newline_ : ""));
  }

  std::string text_;
  const Variables& variables_;
  std::string comment_;
  std::string newline_ = "\n";
  std::size_t indent_ = 2;
};

/// A mapping's own entry, which is added if it is missing.
YamlTree& own_entry(YamlTree& mapping, const std::string& key) {
  const auto found = std::ranges::find(mapping.children, key, &YamlTree::key);
  return found != mapping.children.end() ? *found : mapping.children.emplace_back(YamlTree{.key = key});
}

/// Null where it is only there through a merge key.
YamlTree* find_owner(YamlTree& root, const EnvOwner& owner) {
  if (owner.job.empty()) return &root;
  YamlTree& job = own_entry(own_entry(root, "jobs"), owner.job);
  if (!owner.step) return &job;
  std::vector<YamlTree>& steps = own_entry(job, "steps").children;
  return *owner.step < steps.size() ? &steps[*owner.step] : nullptr;
}

void sort_keys(YamlTree& tree) {
  if (tree.kind == Kind::mapping) std::ranges::stable_sort(tree.children, {}, &YamlTree::key);
  for (YamlTree& child : tree.children) sort_keys(child);
}

bool is_same_tree(const YamlTree& left, const YamlTree& right) {
  return left.kind == right.kind && left.key == right.key && left.text == right.text &&
         std::ranges::equal(left.children, right.children, is_same_tree);
}

/// The offset of the key above which a new block goes: the first that is wanted, or else the last.
std::size_t key_to_precede(const YamlTree& owner, const auto& is_wanted) {
  const auto found = std::ranges::find_if(owner.children, is_wanted, &YamlTree::key);
  return (found != owner.children.end() ? *found : owner.children.back()).key_offset;
}

void add_entries(YamlTree& block, const Variables& variables) {
  block.kind = Kind::mapping;
  for (const auto& [name, value] : variables) block.children.push_back({Kind::scalar, name, value});
}

/// Changes a node, and each copy of it that an alias has made.
void change_copies(YamlTree& tree, const YamlTree& node, const auto& change) {
  if (tree.offset == node.offset && tree.kind == node.kind) return change(tree);
  for (YamlTree& child : tree.children) change_copies(child, node, change);
}

std::optional<std::string> if_as_expected(std::string edited, YamlTree expected, CiSystem reader) {
  try {
    YamlTree actual = parse_yaml_tree({"", edited}, reader);
    sort_keys(actual);
    sort_keys(expected);
    if (is_same_tree(actual, expected)) return edited;
  } catch (const FileError&) {
    // The text took a form that the writer does not know.
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> add_variables(const std::string& workflow, const EnvOwner& owner,
                                         Variables variables, const std::string& comment) {
  YamlTree expected = parse_yaml_tree({"", workflow});
  YamlTree* const mapping = find_owner(expected, owner);
  if (mapping == nullptr || mapping->kind != Kind::mapping || mapping->children.empty()) return std::nullopt;
  const YamlTree& present = (*mapping)["env"];
  if (present.kind == Kind::scalar || present.kind == Kind::list) return std::nullopt;
  std::erase_if(variables, [&](const auto& variable) { return bool(present[variable.first]); });
  if (variables.empty()) return workflow;

  EnvWriter writer(workflow, expected["jobs"], variables, comment);
  const auto is_main = [](const std::string& key) { return key == "jobs" || key == "steps" || key == "run"; };
  std::string edited = present ? std::move(writer).add_to(present)
                               : std::move(writer).create(*mapping, "env", key_to_precede(*mapping, is_main));
  add_entries(own_entry(*mapping, "env"), variables);
  return if_as_expected(std::move(edited), std::move(expected), CiSystem::github);
}

std::optional<std::string> add_variables(const PipelineFile& pipeline, const YamlTree& owner,
                                         const Variables& variables, const std::string& comment) {
  const YamlTree& present = pipeline.as_written(pipeline.entry(owner, "variables"));
  const YamlTree& mapping = pipeline.as_written(owner);
  if (present.kind == Kind::scalar || present.kind == Kind::list || mapping.children.empty())
    return std::nullopt;

  YamlTree expected = pipeline.written();
  EnvWriter writer(pipeline.source().text, pipeline.as_written(*pipeline.jobs().front()), variables, comment);
  if (present) {
    change_copies(expected, present, [&](YamlTree& block) { add_entries(block, variables); });
    return if_as_expected(std::move(writer).add_to(present), std::move(expected), CiSystem::gitlab);
  }
  const auto is_main = [&](const std::string& key) {
    return &owner == &pipeline.root() ? !is_global_keyword(key) : key.ends_with("script");
  };
  change_copies(expected, mapping,
                [&](YamlTree& copy) { add_entries(own_entry(copy, "variables"), variables); });
  return if_as_expected(std::move(writer).create(mapping, "variables", key_to_precede(mapping, is_main)),
                        std::move(expected), CiSystem::gitlab);
}

}  // namespace redherring
