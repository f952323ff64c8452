#include "workflow/gitlab/pipeline.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <set>
#include <utility>

#include "config/file_error.hpp"

namespace redherring {
namespace {

/// As in GitLab.
constexpr int max_reference_depth = 10;

/// GitLab's parser takes a mapping's entries in order, so a merge also replaces the keys above it.
YamlTree with_merges_done(const YamlTree& tree) {
  YamlTree done{tree.kind,         tree.key,    tree.text,       {},       tree.is_flow,
                tree.is_reference, tree.offset, tree.key_offset, tree.line};
  std::map<std::string, std::size_t> places;
  const auto add = [&](YamlTree child) {
    const auto [place, is_new] = places.try_emplace(child.key, done.children.size());
    (is_new || tree.kind != YamlTree::Kind::mapping ? done.children.emplace_back()
                                                    : done.children[place->second]) = std::move(child);
  };
  for (const YamlTree& written : tree.children) {
    YamlTree child = with_merges_done(written);
    if (child.key != "<<") {
      add(std::move(child));
    } else if (child.kind == YamlTree::Kind::mapping) {
      std::ranges::for_each(child.children, add);
    } else {
      for (const YamlTree& source : child.children | std::views::reverse)
        std::ranges::for_each(source.children, add);
    }
  }
  return done;
}

const YamlTree* find_copy(const YamlTree& tree, const YamlTree& node) {
  if (tree.offset == node.offset && tree.kind == node.kind) return &tree;
  for (const YamlTree& child : tree.children) {
    if (const YamlTree* found = find_copy(child, node)) return found;
  }
  return nullptr;
}

}  // namespace

bool is_global_keyword(std::string_view key) {
  constexpr std::array keywords{"after_script", "before_script", "cache",  "default",   "image",   "include",
                                "services",     "spec",          "stages", "variables", "workflow"};
  return std::ranges::count(keywords, key) > 0;
}

PipelineFile::PipelineFile(TextFile source)
    : source_(std::move(source)),
      written_(parse_yaml_tree(source_, CiSystem::gitlab)),
      root_(with_merges_done(written_)) {
  for (const YamlTree& child : root_.children) {
    if (root_.kind == YamlTree::Kind::mapping && child.kind == YamlTree::Kind::mapping &&
        !child.children.empty() && !child.key.empty() && !child.key.starts_with('.') &&
        !is_global_keyword(child.key))
      jobs_.push_back(&child);
  }
  if (jobs_.empty() && !root_["include"])
    throw FileError(source_.name, 1, "this is no pipeline: it has no job, and no \"include\"");
}

const YamlTree& PipelineFile::as_written(const YamlTree& node) const {
  const YamlTree* found = node ? find_copy(written_, node) : nullptr;
  return found != nullptr ? *found : node;
}

const YamlTree& PipelineFile::follow(const YamlTree& node) const {
  const YamlTree* current = &node;
  for (int depth = 0; current->is_reference && depth < max_reference_depth; ++depth) {
    const std::vector<YamlTree>& path = current->children;
    if (path.empty()) break;
    // GitLab carries out `extends` first.
    const YamlTree* found = nullptr;
    for (const YamlTree* owner : lineage(root_[path.front().text])) {
      for (const YamlTree& key : path | std::views::drop(1)) owner = &(*owner)[key.text];
      if (found == nullptr && *owner) found = owner;
    }
    if (found == nullptr) break;
    current = found;
  }
  return *current;
}

const YamlTree& PipelineFile::entry(const YamlTree& mapping, std::string_view key) const {
  return follow(mapping[key]);
}

std::vector<const YamlTree*> PipelineFile::lineage(const YamlTree& job) const {
  std::vector<const YamlTree*> line;
  std::set<const YamlTree*> seen;
  for (std::vector<const YamlTree*> open{&job}; !open.empty();) {
    const YamlTree* next = open.back();
    open.pop_back();
    if (!seen.insert(next).second) continue;
    line.push_back(next);
    const YamlTree& extends = (*next)["extends"];
    if (extends.kind == YamlTree::Kind::scalar) open.push_back(&root_[extends.text]);
    for (const YamlTree& name : extends.children) open.push_back(&root_[name.text]);
  }
  return line;
}

bool PipelineFile::extends_included(const YamlTree& job) const {
  return std::ranges::any_of(lineage(job), [](const YamlTree* each) { return !*each; });
}

const YamlTree& PipelineFile::keyword(const YamlTree& job, std::string_view key) const {
  for (const YamlTree* owner : lineage(job)) {
    if ((*owner)[key]) return entry(*owner, key);
  }
  if (!inherits(job, "default", key)) return job[key];
  return entry(root_["default"][key] || !is_global_keyword(key) ? root_["default"] : root_, key);
}

const YamlTree& PipelineFile::merged(const YamlTree& job, std::string_view key,
                                     std::string_view inner) const {
  static const YamlTree absent;
  for (const YamlTree* owner : lineage(job)) {
    const YamlTree& block = entry(*owner, key);
    // Anything but a mapping replaces what it would be merged with.
    if (block[inner] || (block && (*owner)[key].kind != YamlTree::Kind::mapping)) return entry(block, inner);
  }
  return absent;
}

bool PipelineFile::inherits(const YamlTree& job, std::string_view section, std::string_view name) const {
  const YamlTree& rule = merged(job, "inherit", section);
  if (rule.kind == YamlTree::Kind::list) return std::ranges::count(rule.children, name, &YamlTree::text) > 0;
  constexpr std::array falses{"false", "False", "FALSE", "no", "No", "NO", "off", "Off", "OFF"};
  return std::ranges::count(falses, rule.text) == 0;
}

std::vector<const YamlTree*> PipelineFile::items(const YamlTree& list) const {
  std::vector<const YamlTree*> found;
  // Each is taken once, since a few references can stand for an endless list.
  std::set<const YamlTree*> seen;
  for (std::vector<const YamlTree*> open{&list}; !open.empty();) {
    const YamlTree& next = follow(*open.back());
    open.pop_back();
    if (!next || next.is_reference || !seen.insert(&next).second) continue;
    if (next.kind != YamlTree::Kind::list) {
      found.push_back(&next);
      continue;
    }
    for (const YamlTree& child : next.children | std::views::reverse) open.push_back(&child);
  }
  return found;
}

std::vector<const YamlTree*> PipelineFile::commands(const YamlTree& job) const {
  std::vector<const YamlTree*> found = items(keyword(job, "before_script"));
  std::ranges::copy(items(keyword(job, "script")), std::back_inserter(found));
  return found;
}

}  // namespace redherring
