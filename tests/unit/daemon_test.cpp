#include <doctest/doctest.h>

#include "api/access.hpp"
#include "config/repository_settings.hpp"
#include "daemon/queue/retry.hpp"
#include "forge/github/addresses.hpp"
#include "forge/github/webhook.hpp"
#include "forge/http/rest.hpp"
#include "history/problems/reruns.hpp"
#include "render/markdown.hpp"
#include "render/wording.hpp"

namespace redherring {
namespace {

using namespace std::chrono_literals;

Settings settings_with(const Variables& variables) {
  return read_settings({}, [&](const char* name) { return value_of(variables, name); });
}

TEST_CASE("the signature of GitHub's own example is accepted") {
  const std::string header = "sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17";
  CHECK(is_authentic("It's a Secret to Everybody", "Hello, World!", header));
  CHECK_FALSE(is_authentic("It's a Secret to Everybody", "Hello, World?", header));
}

TEST_CASE("a trial is closed to other machines") {
  Request request{.headers = {{"host", "localhost:8080"}}, .is_from_loopback = true};
  CHECK_NOTHROW(require_operator({}, request, {}));
  request.is_from_loopback = false;
  CHECK_THROWS_AS(require_operator({}, request, {}), HttpError);
}

TEST_CASE("settings come from the environment") {
  CHECK(settings_with({{"HOME", "/home/a"}}).database == "/home/a/.local/share/redherring/redherring.db");
  const Settings settings = settings_with({{"XDG_DATA_HOME", "/data"},
                                           {"GITHUB_TOKEN", "abc\r\n"},
                                           {"GITHUB_API_URL", "https://git.example.org/api/v3/"}});
  CHECK(settings.database == "/data/redherring/redherring.db");
  CHECK(settings.github.token == "abc");
  CHECK(settings.github.api_url == "https://git.example.org/api/v3");
  CHECK_THROWS_AS(settings_with({{"HOME", "/a"}, {"GITHUB_TOKEN", "a\r\nX-Other: b"}}), std::runtime_error);
}

TEST_CASE("a page must be on the GitHub whose API is configured") {
  const std::string cloud = "https://api.github.com";
  const PageAddress job =
      parse_page_address("https://www.github.com/lab/heat/actions/runs/5/job/7?pr=3#step:4:1", cloud);
  CHECK((job.repository == "lab/heat" && job.kind == PageAddress::Kind::job && job.id == 7));
  CHECK(parse_page_address("https://git.example.org/a/b/actions/runs/5/attempts/2/",
                           "https://git.example.org/api/v3")
            .attempt == 2);
  CHECK(parse_page_address("https://github.com/a/b/pull/3/checks", cloud).kind ==
        PageAddress::Kind::pull_request);
  for (const char* url :
       {"https://github.com.example.org/a/b/pull/3", "https://github.com@example.org/a/b/pull/3",
        "https://github.com/a/../pull/3", "https://github.com/a/b/issues/3"}) {
    CHECK_THROWS_AS(parse_page_address(url, cloud), std::invalid_argument);
  }
}

TEST_CASE("workflows are chosen by their files' names") {
  const RepositorySettings settings = parse_repository_settings({"own.yml", "workflows: ['ci*.yml']"});
  CHECK(settings.watches(".github/workflows/ci-mpi.yml"));
  CHECK(settings.watches(".github/workflows/ci.yml@refs/heads/main"));
  CHECK_FALSE(settings.watches(".github/workflows/docs.yml"));
}

TEST_CASE("a re-run replaces a job only where it is clear which") {
  const auto test = [](std::int64_t run, std::int64_t attempt, Duration created) {
    return Job{.name = "test",
               .conclusion = Conclusion::failure,
               .run_id = run,
               .attempt = attempt,
               .created_at = Time(created),
               .finished_at = Time(created + 5min)};
  };
  const Job first = test(1, 1, 0min);
  CHECK(reruns_of(first, {first, test(1, 2, 9min)}).size() == 1);
  CHECK(reruns_of(first, {first, test(2, 1, 9min)}).size() == 1);
  CHECK(reruns_of(first, {first, test(2, 1, 1min)}).empty());
  CHECK(reruns_of(first, {first, first, test(1, 2, 9min)}).empty());
}

TEST_CASE("retries back off, honour rate limits, and end") {
  const RestError outage("", 502);
  CHECK(retry_delay(1, outage) == 1s);
  CHECK(retry_delay(4, outage) == 8s);
  CHECK(retry_delay(29, outage) == 15min);
  CHECK_FALSE(retry_delay(30, outage));
  CHECK(retry_delay(1, RestError("", 403, 90s)) == 90s);
  CHECK_FALSE(retry_delay(1, RestError("", 403)));
}

TEST_CASE("Markdown pieces cannot be broken out of") {
  CHECK(code_span("a ``b`\n# c") == "``` a ``b` # c ```");
  CHECK(code_block("````", "text") == "`````text\n````\n`````\n");
  CHECK(prose("`a_*` <b> @c #1 MPI_Init") == "`a_*` \\<b\\> @&#8203;c #&#8203;1 MPI_Init");
  CHECK(link("a", "javascript:b") == "a");
}

TEST_CASE("an env block keeps its values as text") {
  CHECK(env_block({.env = {{"A", "tcp,sm"}, {"B", "1"}, {"C", "no"}, {"D", ":it's"}}}) ==
        "env:\n  A: tcp,sm\n  B: '1'\n  C: 'no'\n  D: ':it''s'");
}

}  // namespace
}  // namespace redherring
