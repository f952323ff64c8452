/// The pure parts of GitLab as a forge, and of mirrors.
#include <doctest/doctest.h>
#include <rapidcheck.h>

#include "config/gitlab_address.hpp"
#include "daemon/forges/mirror_jobs.hpp"
#include "forge/gitlab/addresses.hpp"
#include "forge/gitlab/attempts.hpp"
#include "forge/gitlab/note_text.hpp"
#include "model/mirror.hpp"
#include "render/markdown.hpp"
#include "util/text.hpp"

namespace redherring::on_gitlab {
namespace {

/// Times are in seconds. One that ends at 0 is still running.
Build build_of(const std::string& name, int created, int started, int finished) {
  static std::int64_t last_id = 0;
  const auto at = [](int seconds) { return Time(std::chrono::seconds(seconds)); };
  return {++last_id,
          {.name = name, .created_at = at(created), .started_at = at(started)},
          finished > 0 ? std::optional(at(finished)) : std::nullopt,
          finished == 0};
}

std::vector<std::int64_t> attempts_of(std::vector<Build> builds) {
  const std::int64_t latest = number_attempts(builds);
  std::vector<std::int64_t> attempts;
  attempts.reserve(builds.size());
  for (const Build& build : builds) attempts.push_back(build.job.attempt);
  CHECK(latest == std::ranges::max(attempts));
  return attempts;
}

TEST_CASE("GitLab: jobs that are retried together share an attempt") {
  using Attempts = std::vector<std::int64_t>;
  CHECK(attempts_of({build_of("a", 1, 2, 9), build_of("b", 1, 2, 9), build_of("a", 10, 11, 0),
                     build_of("b", 12, 13, 0)}) == Attempts{1, 1, 2, 2});
  // "b" is retried once the retry of "a" has ended.
  CHECK(attempts_of({build_of("a", 1, 2, 9), build_of("b", 1, 2, 9), build_of("a", 10, 11, 19),
                     build_of("b", 20, 21, 0)}) == Attempts{1, 1, 2, 3});
  // "b" needs "a", and so first runs in the second attempt.
  CHECK(attempts_of({build_of("a", 1, 2, 9), build_of("b", 1, 20, 29), build_of("a", 10, 11, 19),
                     build_of("b", 30, 31, 0)}) == Attempts{1, 2, 2, 3});
  // GitLab itself retries "a" twice while "b" runs.
  CHECK(attempts_of({build_of("a", 1, 2, 3), build_of("b", 1, 2, 50), build_of("a", 3, 4, 5),
                     build_of("a", 5, 6, 7)}) == Attempts{1, 1, 2, 3});
}

TEST_CASE("GitLab: no line of a note starts with a slash") {
  CHECK(rc::check([] {
    const auto piece =
        rc::gen::element<std::string>("/", "close", "\n", "\r", "`", "```", "\\", " ", "<", "a");
    std::string text;
    for (const std::string& each : *rc::gen::container<std::vector<std::string>>(piece)) text += each;
    const std::string note = note_text(text);
    RC_ASSERT(!note.starts_with('/') && !contains(note, "\n/") && !contains(note, "\r"));
    RC_ASSERT(note_text(note) == note);
  }));
}

TEST_CASE("GitLab: a note's prose has no reference, and its code and links stay as they are") {
  CHECK(note_text(plain_text("!7 %v1 ~bug $2 &3 @all #4 a/b!5 [epic:6] ^alert")) ==
        R"(!&#8203;7 %&#8203;v1 \~&#8203;bug \$&#8203;2 \&&#8203;3 @&#8203;all #&#8203;4 a/b!&#8203;5 )"
        R"(\[&#8203;epic:6\] ^&#8203;alert)");
  CHECK(note_text(R"(\`!7\` 0123abcd)") == R"(\`!&#8203;7\` 0123ab&#8203;cd)");
  for (const char* same : {"<!-- redherring -->\n### 5% of jobs", "`!7` and `` `@a` `` failed",
                           "[`x`](https://a.org/b%20c/-/jobs/12345678#L1)", "````\n```\n@all\n````"})
    CHECK(note_text(same) == same);
}

TEST_CASE("GitLab: an address must be on the instance, under its path") {
  const std::string instance = parse_gitlab_url("https://lab.example.org/gitlab/api/v4/");
  const PageAddress page =
      parse_gitlab_page("https://LAB.example.org/gitlab/a/jobs/c/-/merge_requests/3/diffs#note_1", instance);
  CHECK((page.repository == "a/jobs/c" && page.kind == PageAddress::Kind::pull_request && page.id == 3));
  for (const char* url :
       {"https://lab.example.org/a/b/-/jobs/1", "https://lab.example.org/gitlab2/a/b/-/jobs/1",
        "https://lab.example.org@other.example.org/gitlab/a/b/-/jobs/1",
        "https://lab.example.org/gitlab/a/../-/jobs/1", "https://lab.example.org/gitlab/a/b/-/issues/1"})
    CHECK_THROWS_AS(parse_gitlab_page(url, instance), std::runtime_error);
  CHECK_FALSE(is_gitlab_page("https://github.com/a/b/actions/runs/5/jobs/7"));
  CHECK_FALSE(is_gitlab_page("https://github.com/a/-/pull/5"));
}

TEST_CASE("a mirror's run keeps its own id and its order") {
  for (const std::int64_t mirror : {1, 2, 900'000}) {
    for (const std::int64_t id : {std::int64_t{1}, std::int64_t{2'500'000'000}, runs_per_mirror - 1}) {
      CHECK(mirror_of_run(mirrored_run_id(mirror, id)) == mirror);
      CHECK(own_run_id(mirrored_run_id(mirror, id)) == id);
      CHECK(own_run_id(id) == id);
    }
    CHECK(mirrored_run_id(mirror, 7) < mirrored_run_id(mirror, 8));
  }
}

TEST_CASE("a mirror's branch may name a pull request") {
  for (const char* branch : {"pr-12", "github/PR12_topic", "lab/heat#12", "refs/pull/12/head"})
    CHECK(pull_request_in_name(branch) == 12);
  for (const char* branch : {"fix-12", "expr-12", "pr-12b"}) CHECK_FALSE(pull_request_in_name(branch));
}

}  // namespace
}  // namespace redherring::on_gitlab
