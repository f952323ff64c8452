#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "config/settings.hpp"
#include "daemon/config/config_cache.hpp"
#include "daemon/test_histories.hpp"
#include "store/engine/database.hpp"
#include "store/tables/census.hpp"
#include "store/tables/log_filters.hpp"

namespace redherring {

/// What the workers and the routes share. It must outlive them.
struct Services {
  Database& database;
  ConfigCache& configs;
  Clock clock;
  /// If set, this is a dry run: it gets what would be written to a forge.
  std::function<void(std::string_view text)> print_dry_run;
  std::string web_url;   ///< Of GitHub's pages, for the API's links.
  bool is_demo = false;  ///< The data is made up.
  QuotaShare passing_logs;
  Settings settings;        ///< For whom to serve, the mirrors, and GitLab's address.
  bool has_history = true;  ///< False where only a few chosen runs were read, which give no rate.
  std::shared_ptr<CensusCache> census = std::make_shared<CensusCache>();
  std::shared_ptr<LogFilterCache> log_filters = std::make_shared<LogFilterCache>();
  std::shared_ptr<TestHistories> test_histories = std::make_shared<TestHistories>();
};

}  // namespace redherring
