#include "cli/inputs.hpp"

#include <cerrno>
#include <filesystem>
#include <memory>
#include <system_error>

#include <unistd.h>

#include "cli/console.hpp"
#include "cli/credentials.hpp"
#include "config/settings.hpp"
#include "daemon/intake/read_page.hpp"
#include "forge/github/addresses.hpp"
#include "forge/gitlab/addresses.hpp"
#include "read/input_error.hpp"

namespace redherring {
namespace {

namespace fs = std::filesystem;

Reading failing(const std::string& reason) {
  return [reason](const Matcher&, const BundleListener& listener) { listener.on_error("", reason); };
}

File open_file(const fs::path& path) {
  File file(std::fopen(path.c_str(), "rb"));
  if (!file) throw InputError(std::generic_category().message(errno));
  return file;
}

/// A file that may itself be an archive. `name` is its path in a folder, if it is in one.
Reading whole_file(const fs::path& path, const std::string& name, const DiagnoseOptions& options) {
  return [path, name, options](const Matcher& matcher, const BundleListener& listener) {
    const auto within = [&](const std::string& member) {
      return name.empty() || member.empty() ? name + member : name + '/' + member;
    };
    const auto on_job = [&](const std::string& member, DiagnosedJob job) {
      if (!job.transcript.job.is_queue_trace || name.empty()) listener.on_job(within(member), std::move(job));
    };
    const auto on_error = [&](const std::string& member, const std::string& reason) {
      listener.on_error(within(member), reason);
    };
    try {
      diagnose_bundle(matcher, options, fileno(open_file(path).get()), {on_job, on_error});
    } catch (const InputError& error) {
      on_error("", error.what());
    }
  };
}

Reading page(const std::string& url, const DiagnoseOptions& options) {
  return [url, options](const Matcher& matcher, const BundleListener& listener) {
    try {
      Settings settings = read_token_access(environment_variable);
      if (is_gitlab_page(url)) settings.gitlab.require_no_mistake();
      const PageAddress address = is_gitlab_page(url) ? parse_gitlab_page(url, settings.gitlab.url)
                                                      : parse_page_address(url, settings.github.api_url);
      require_credentials(settings, address.forge);
      Accounts accounts(settings);
      diagnose_page(*accounts.of(address.forge).connect({}), address, matcher, options, listener,
                    [&](const std::string& notice) { print_error(url + ": " + notice); });
    } catch (const ForgeError& error) {
      listener.on_error(
          "", error.what() +
                  std::string(error.is_gone() ? " (it does not exist, or the token cannot see it)" : ""));
    } catch (const std::exception& error) {
      listener.on_error("", error.what());
    }
  };
}

std::vector<Reading> plan_folder(const fs::path& folder, const DiagnoseOptions& options) {
  const auto names = std::make_shared<std::vector<std::string>>();
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) names->push_back(entry.path().lexically_relative(folder));
  }
  std::vector<Reading> readings;
  for (const LogFiles& log : group_into_logs(*names)) {
    if (log.job.empty() && log.files.size() == 1) {
      readings.push_back(whole_file(folder / log.member, log.member, options));
      continue;
    }
    // An unpacked run: its files are plain text, and their names tell the job.
    readings.emplace_back(
        [folder, names, log, options](const Matcher& matcher, const BundleListener& listener) {
          const auto read = [&](std::size_t file, const ByteSink& sink) {
            const fs::path path = folder / (*names)[file];
            if (!fs::is_empty(path)) Container(fileno(open_file(path).get())).read(0, sink);
          };
          diagnose_files(matcher, options, log, read, listener);
        });
  }
  if (readings.empty()) return {failing("the folder holds no logs")};
  return readings;
}

}  // namespace

std::vector<Reading> plan_readings(const std::string& input, const DiagnoseOptions& options) {
  if (input == "-") {
    return {[options](const Matcher& matcher, const BundleListener& listener) {
      diagnose_bundle(matcher, options, STDIN_FILENO, listener);
    }};
  }
  if (is_address(input)) return {page(input, options)};
  try {
    return fs::is_directory(input) ? plan_folder(input, options)
                                   : std::vector{whole_file(input, "", options)};
  } catch (const fs::filesystem_error& error) {
    return {failing(error.code().message())};
  }
}

}  // namespace redherring
