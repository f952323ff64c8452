/// A .gitlab-ci.yml as GitLab reads it, as far as the file alone shows: what it includes is not read.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "config/yaml.hpp"

namespace redherring {

/// Whether a key at the top of the file names neither a job nor a template.
bool is_global_keyword(std::string_view key);

class PipelineFile {
 public:
  /// Throws FileError unless it is YAML with jobs or an `include`.
  explicit PipelineFile(TextFile source);
  PipelineFile(const PipelineFile&) = delete;
  PipelineFile& operator=(const PipelineFile&) = delete;

  [[nodiscard]] const TextFile& source() const { return source_; }
  /// With each merge key carried out, and of two equal keys only the later.
  [[nodiscard]] const YamlTree& root() const { return root_; }
  /// Without that.
  [[nodiscard]] const YamlTree& written() const { return written_; }
  /// The node of `written` that a node of `root` was made from.
  [[nodiscard]] const YamlTree& as_written(const YamlTree& node) const;
  /// Without the templates, whose names start with a dot.
  [[nodiscard]] const std::vector<const YamlTree*>& jobs() const { return jobs_; }

  /// A mapping's value, or what its `!reference` stands for. One into another file stays as it is.
  [[nodiscard]] const YamlTree& entry(const YamlTree& mapping, std::string_view key) const;
  /// The job, and then what it `extends`, the strongest first.
  [[nodiscard]] std::vector<const YamlTree*> lineage(const YamlTree& job) const;
  /// Whether it extends something that is not in this file.
  [[nodiscard]] bool extends_included(const YamlTree& job) const;
  /// A keyword's value for a job: its own, that of what it extends, or else the default.
  [[nodiscard]] const YamlTree& keyword(const YamlTree& job, std::string_view key) const;
  /// The same for a key within a keyword, as GitLab merges those. No default counts.
  [[nodiscard]] const YamlTree& merged(const YamlTree& job, std::string_view key,
                                       std::string_view inner) const;
  /// Whether a job takes this name of the `default:` or of the global `variables:`.
  [[nodiscard]] bool inherits(const YamlTree& job, std::string_view section, std::string_view name) const;
  /// The items of a list, with those of the lists and references in it. Anything else is one item.
  [[nodiscard]] std::vector<const YamlTree*> items(const YamlTree& list) const;
  /// Those of its `before_script` and `script`.
  [[nodiscard]] std::vector<const YamlTree*> commands(const YamlTree& job) const;

 private:
  [[nodiscard]] const YamlTree& follow(const YamlTree& node) const;

  TextFile source_;
  YamlTree written_;
  YamlTree root_;
  std::vector<const YamlTree*> jobs_;
};

}  // namespace redherring
