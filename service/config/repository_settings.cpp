#include "config/repository_settings.hpp"

#include <algorithm>

#include <fnmatch.h>

#include "config/yaml_value.hpp"

namespace redherring {
namespace {

/// Reads `{enabled: true, <count_key>: 2}`.
void read_feature(const YamlValue& feature, bool& is_enabled, const char* count_key, int& count) {
  if (feature.is_absent()) return;
  feature.expect_keys({"enabled", count_key});
  is_enabled = feature["enabled"].flag();
  count = feature[count_key].number(count, 0, 1'000'000);
}

}  // namespace

bool RepositorySettings::watches(const std::string& path) const {
  // A run can name its file with a ref, as in "ci.yml@main".
  const std::string whole = path.substr(0, path.find('@'));
  const std::string name = whole.substr(whole.rfind('/') + 1);
  return path.empty() || std::ranges::any_of(workflows, [&](const std::string& glob) {
           return fnmatch(glob.c_str(), name.c_str(), 0) == 0 ||
                  fnmatch(glob.c_str(), whole.c_str(), FNM_PATHNAME) == 0;
         });
}

RepositorySettings parse_repository_settings(const TextFile& file) {
  RepositorySettings settings;
  for (const YamlValue& document : YamlValue::parse(file)) {
    if (document.is_absent()) continue;
    document.expect_keys({"workflows", "comment", "mute", "answer_duplicates", "track", "rerun",
                          "fix_pull_requests", "commands"});
    if (!document["workflows"].is_absent()) settings.workflows = document["workflows"].texts();
    if (!document["comment"].is_absent()) settings.comment = document["comment"].flag();
    settings.mute = document["mute"].texts();
    settings.answer_duplicates = document["answer_duplicates"].flag();
    read_feature(document["track"], settings.track, "after_hits", settings.track_after_hits);
    read_feature(document["rerun"], settings.rerun, "daily_budget", settings.rerun_daily_budget);
    settings.fix_pull_requests = document["fix_pull_requests"].flag();
    settings.commands = document["commands"].flag();
  }
  return settings;
}

}  // namespace redherring
