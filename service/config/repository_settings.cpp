#include "config/repository_settings.hpp"

#include <algorithm>
#include <set>

#include <fnmatch.h>
#include <re2/re2.h>

#include "config/yaml.hpp"

namespace redherring {
namespace {

constexpr int max_count = 1'000'000;

void read_track(const YamlValue& track, RepositorySettings& settings) {
  if (track.is_absent()) return;
  track.expect_keys({"enabled", "after_hits"});
  settings.track = track["enabled"].flag();
  settings.track_after_hits = track["after_hits"].number(settings.track_after_hits, 0, max_count);
}

void read_rerun(const YamlValue& rerun, RepositorySettings& settings) {
  if (rerun.is_absent()) return;
  rerun.expect_keys({"enabled", "daily_budget", "pull_request_budget", "fork_budget", "flaky_tests"});
  settings.rerun_flaky_tests = rerun["flaky_tests"].flag();
  // Whoever asks for re-runs of flaky tests wants re-runs.
  settings.rerun = rerun["enabled"].is_absent() ? settings.rerun_flaky_tests : rerun["enabled"].flag();
  settings.rerun_daily_budget = rerun["daily_budget"].number(settings.rerun_daily_budget, 0, max_count);
  const auto budget = [&](const char* key) {
    return rerun[key].is_absent() ? std::nullopt : std::optional<int>(rerun[key].number(0, 0, max_count));
  };
  settings.rerun_pull_request_budget = budget("pull_request_budget");
  settings.rerun_fork_budget = budget("fork_budget");
}

std::multiset<std::string> keys_turned_off(std::string_view yaml) {
  static const RE2 remark("#.*", RE2::Latin1);
  static const RE2 turned_off(R"((?i)([\w-]+)["']?\s*[:=]\s*["']?(?:false|no|off)\b)", RE2::Latin1);
  std::string text(yaml);
  // UTF-16
  std::erase(text, '\0');
  RE2::GlobalReplace(&text, remark, "");
  std::multiset<std::string> keys;
  re2::StringPiece rest(text);
  for (std::string key; RE2::FindAndConsume(&rest, turned_off, &key);) keys.insert(key);
  return keys;
}

}  // namespace

std::vector<std::string> places_of(std::string_view path, ForgeKind forge) {
  std::vector<std::string> places{std::string(traits_of(forge).folder).append(path.substr(path.find('/')))};
  if (places.front() != path) places.emplace_back(path);
  return places;
}

bool seems_to_turn_off_more(std::string_view rejected, std::string_view good) {
  return !std::ranges::includes(keys_turned_off(good), keys_turned_off(rejected));
}

RepositorySettings possible_on(ForgeKind forge, RepositorySettings settings) {
  if (!traits_of(forge).has_tracker)
    settings.answer_duplicates = settings.track = settings.fix_pull_requests = settings.commands = false;
  return settings;
}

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
                          "fix_pull_requests", "commands", "flaky_tests"});
    if (!document["workflows"].is_absent()) settings.workflows = document["workflows"].texts();
    if (!document["comment"].is_absent()) settings.comment = document["comment"].flag();
    settings.mute = document["mute"].texts();
    settings.answer_duplicates = document["answer_duplicates"].flag();
    read_track(document["track"], settings);
    read_rerun(document["rerun"], settings);
    settings.fix_pull_requests = document["fix_pull_requests"].flag();
    settings.commands = document["commands"].flag();
    settings.flaky_tests = document["flaky_tests"].texts();
  }
  return settings;
}

}  // namespace redherring
