#include <array>
#include <filesystem>
#include <mutex>

#include <fmt/core.h>
#include <re2/re2.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "forge/github/addresses.hpp"
#include "forge/github/manifest.hpp"
#include "http/server.hpp"
#include "json/json.hpp"
#include "util/digest.hpp"

namespace redherring {
namespace {

namespace fs = std::filesystem;

constexpr std::array file_names{"app.pem", "webhook-secret", "api-token", "config.yml"};

std::string html(std::string text) {
  for (const auto& [character, entity] :
       {std::pair("&", "&amp;"), {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}}) {
    RE2::GlobalReplace(&text, RE2(character), entity);
  }
  return text;
}

std::string shell_word(std::string text) {
  static const RE2 plain(R"([\w./-]+)");
  if (RE2::FullMatch(text, plain)) return text;
  RE2::GlobalReplace(&text, "'", R"('\\'')");
  return "'" + text + "'";
}

Response html_page(const std::string& body) {
  return {200, "text/html; charset=utf-8",
          "<!doctype html><html lang=\"en\"><title>redherring</title><h1>redherring</h1>\n" + body +
              "\n</html>\n"};
}

/// Fails now rather than after GitHub has shown the key, which it does only once.
void prepare_folder(const fs::path& folder) {
  for (const char* name : file_names) {
    if (fs::exists(folder / name))
      throw std::runtime_error((folder / name).string() + " exists; move it away, or choose another --dir");
  }
  if (fs::create_directories(folder)) fs::permissions(folder, fs::perms::owner_all);
  write_private_file(folder / file_names.front(), "");
  fs::remove(folder / file_names.front());
}

void store(const CreatedApp& created, const fs::path& folder, const std::string& api_url) {
  const bool has_secret = !created.webhook_secret.empty();
  write_private_file(folder / "app.pem", created.key);
  if (has_secret) write_private_file(folder / "webhook-secret", created.webhook_secret + '\n');
  write_private_file(folder / "api-token", random_id() + random_id() + '\n');
  write_private_file(
      folder / "config.yml",
      fmt::format("github_api_url: {}\napp_id: {}\napp_key_file: app.pem\n{}api_token_file: "
                  "api-token\nowners: [{}]\n",
                  to_text(api_url), created.id, has_secret ? "webhook_secret_file: webhook-secret\n" : "",
                  created.app.owner.empty() ? "" : to_text(created.app.owner)));
}

/// The manifest flow: the browser posts the manifest to GitHub, and comes back with a code.
class Flow {
 public:
  Flow(SetupOptions options, fs::path folder, std::string api_url)
      : options_(std::move(options)),
        folder_(std::move(folder)),
        account_({.api_url = std::move(api_url)}, system_time) {}

  std::optional<App> run() {
    const Address address = parse_address(options_.listen);
    Server server(
        address.host, address.port,
        {{.method = "GET", .path = "/", .handler = [&](const Request& request) { return start(request); }},
         {.method = "GET", .path = "/created", .handler = [&](const Request& request) {
            Response response = finish(request);
            server.stop();
            return response;
          }}});
    print(fmt::format("Open this in a browser, and confirm on GitHub:\n\n  http://{}/?state={}\n\n",
                      server.address(), state_));
    server.run();
    return app_;
  }

 private:
  /// Whoever knows the state could hand us an App of their own.
  void require_state(const Request& request) const {
    const auto state = request.query.find("state");
    if (state == request.query.end() || !secrets_equal(state->second, state_)) {
      throw HttpError(400, "the state is wrong; open the address that `redherring setup` printed");
    }
  }

  [[nodiscard]] Response start(const Request& request) const {
    require_state(request);
    const std::string github = web_url(account_.access().api_url);
    const std::string owner =
        options_.organisation.empty() ? "" : "/organizations/" + url_encode(options_.organisation);
    const Manifest manifest{
        .name = options_.name.empty() ? "redherring-" + random_id().substr(0, 6) : options_.name,
        .home_url = github + '/' + url_encode(options_.organisation),
        .webhook_url = options_.webhook_url,
        .redirect_url = "http://" + request.header("host") + "/created",
        .writes_code = options_.allow_code_writes,
        .only_comments = options_.comments_only};
    return html_page(fmt::format(
        R"(<form method="post" action="{}{}/settings/apps/new?state={}">)"
        R"(<input type="hidden" name="manifest" value="{}"><button>Create the App on GitHub</button></form>)",
        html(github), owner, state_, html(manifest_json(manifest))));
  }

  Response finish(const Request& request) {
    require_state(request);
    if (!request.query.contains("code")) throw HttpError(400, "GitHub sent no code");
    const std::scoped_lock lock(mutex_);
    if (!app_) {
      try {
        Session session(account_);
        const CreatedApp created = convert_manifest(session, request.query.at("code"));
        store(created, folder_, account_.access().api_url);
        app_ = created.app;
      } catch (const std::runtime_error& error) {
        print_error(error.what());
        throw HttpError(502, fmt::format("{}; reload this page to try again", error.what()));
      }
    }
    return html_page("<p>The App is created. Go back to the terminal.</p>");
  }

  SetupOptions options_;
  fs::path folder_;
  GitHubAccount account_;
  const std::string state_ = random_id();
  std::mutex mutex_;
  std::optional<App> app_;
};

}  // namespace

int setup(const SetupOptions& options) {
  static const RE2 web_address(R"(https?://\S+)");
  if (!options.webhook_url.empty() && !RE2::FullMatch(options.webhook_url, web_address)) {
    throw std::runtime_error("--url: expected an address such as https://ci.example.org/webhook");
  }
  start_logging();
  const fs::path folder =
      options.folder.empty() ? default_config_folder(environment_variable) : fs::path(options.folder);
  const std::string api_url = read_token_access(environment_variable).github.api_url;
  prepare_folder(folder);

  const std::optional<App> app = Flow(options, folder, api_url).run();
  if (!app) {
    print_error("stopped before the App was created");
    return exit_failed;
  }
  const std::string config = options.folder.empty() ? "" : " --config " + shell_word(folder / "config.yml");
  print(fmt::format(
      "The App's secrets and settings are in {}. Install it on your repositories:\n\n  "
      "{}/installations/new\n\n"
      "Then run `redherring serve{}{}`, and `redherring doctor{}`.\n",
      folder.string(), app->page, config, options.webhook_url.empty() ? " --watch OWNER/REPO" : "", config));
  return exit_ok;
}

}  // namespace redherring
