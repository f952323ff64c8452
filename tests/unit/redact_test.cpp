#include "read/bytes/redact.hpp"

#include <random>

#include <doctest/doctest.h>
#include <fmt/core.h>
#include <re2/re2.h>

#include "read/bytes/secret_shapes.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

/// No two of these stand side by side in the text around a secret, so any pair that is left is a leak.
constexpr std::string_view rare_letters = "QZJXqzjx";

struct Leak {
  const char* text;  ///< With "{}" for the secret.
  std::string_view signs;
  int shortest = 4;
};

constexpr std::string_view in_address = "@/:!$&*+=%#?._~-";
constexpr std::string_view unquoted = "@/:!$&*+=%#?._~-^,;()<>";
constexpr std::string_view in_quotes = "@/:!$&*+=%#?._~-^,;()<>|  ";

// clang-format off
const std::vector<Leak> leaks{
    {"https://ci:{}@git.example.org/lab/heat.git", in_address},
    {"'https://ada@example.org:{}@git.example.org/'", in_address},
    {"https://gitlab-ci-token:{}@git.example.org:8443/a", in_address},
    {"https://deploy:7/{}@git.example.org/a", in_address}, {"https://deploy:7/{}@host", in_address},
    {"https://ada.king:2026#{}@db:5432/a", in_address}, {"https://u:ab/{}@host/a", in_address},
    {"https://u:/{}@git.example.org", in_address}, {"redis://u:{}@[::1]:6379", in_address},
    {"https://deploy:p@ss.word/{}@git.example.org/a@main", in_address},
    {"https://deploy:p@ss.word/{}@host", in_address},
    {"https_proxy=me:{}@proxy:3128", in_address}, {"ALL_PROXY='me:{}@proxy'", in_address},
    {"curl -x me:{}@proxy:3128 a", in_address}, {"pip install --proxy me:{}@proxy:3128", in_address},
    {"['curl', '-x', 'me:{}@proxy:3128']", in_address}, {"curl -U me:{} a", unquoted},
    {"-DDB_PASSWORD:STRING={}", unquoted}, {"-DCDASH_AUTH_TOKEN:STRING={}", unquoted},
    {"DB_PASS:UNINITIALIZED={}", unquoted}, {"-Dcdash_token:STRING={}", "-_", 8},
    {R"({{\"password\":\"{}\"}})", in_quotes}, {R"({{\\\"access_token\\\": \\\"{}\\\", \\\"a\\\": 1}})", in_quotes},
    {"postgresql://app:{}@db/heat", in_address},
    {"redis://:{}@10.0.0.7:6379", in_address},
    {"https://{}@git.example.org/a", "", 16},
    {"app:{}@tcp(db:3306)/heat", in_address},
    {"<https://conda.example.org/t/{}/lab/linux-64/repodata.json>", "-", 8},
    {"https://hooks.slack.com/services/T0123/B0123/{}", "", 24},
    {"https://discord.com/api/webhooks/0123/{}", "-_", 60},
    {"https://lab.webhook.office.com/webhookb2/0a@1b/IncomingWebhook/{}", "-/", 32},
    {"https://example.org/a?b=c&password={}&d=e", "%-._"},
    {"https://example.org/a?private_token={}&d=e", "-_", 8},
    {"https://example.org/a?sig={}", "%", 8},
    {"PGPASSWORD={} psql", unquoted}, {"DB_PASS={}", unquoted}, {"export MYSQL_PWD={}", unquoted},
    {"SSHPASS={}", unquoted}, {"MY_API_KEY={}", unquoted}, {"CI_JOB_TOKEN={}", unquoted},
    {"-e LICENCE_PASS={}", unquoted}, {"-Dsigning.password={}", unquoted}, {"Server=db;Pwd={}", unquoted},
    {"AWS_SECRET_ACCESS_KEY={}", unquoted}, {"client_secret={}", unquoted}, {"db_pass={}", unquoted},
    {"PASSPHRASE='{}'", in_quotes}, {"DB_PASS=\"{}\"", in_quotes}, {"connect(password='{}')", in_quotes},
    {"{{\"password\": \"{}\"}}", in_quotes}, {"{{'db_pass': '{}'}}", in_quotes}, {"password = \"{}\"", in_quotes},
    {"password: {}", unquoted}, {"DB_PASS: {}", unquoted}, {"password = {}", unquoted},
    {"<password>{}</password>", in_address}, {"machine example.org login ci password {}", unquoted},
    {"{{\"auth\": \"{}\"}}", "+/", 12}, {"//npm.example.org/:_authToken={}", "-", 8},
    {"Authorization: Basic {}", "+/"}, {"Authorization: token {}", "", 12}, {"Bearer {}", "._-", 12},
    {"PRIVATE-TOKEN: {}", "-_", 8}, {"Cookie: session={}", "%", 8},
    {"docker login -u ci -p {} registry.example.org", unquoted}, {"podman login -p'{}'", in_quotes},
    {"Command '['docker', 'login', '-u', 'ci', '-p', '{}']' returned", in_quotes},
    {"helm registry login example.org -p {}", unquoted}, {"twine upload -u ci -p {}", unquoted},
    {"sshpass -p {} ssh login2", unquoted}, {"sshpass -p{} scp", unquoted}, {"sshpass -p '{}' ssh", in_quotes},
    {"['sshpass', '-p', '{}', 'ssh']", in_quotes}, {"mysql -u root -p{} heat", unquoted},
    {"redis-cli -a {} ping", unquoted}, {"anaconda -t {} upload", "-"}, {"login --password {}", unquoted},
    {"login --password=\"{}\"", in_quotes}, {"skopeo copy --dest-creds ci:{}", unquoted},
    {"keytool -storepass {}", unquoted}, {"openssl rsa -passin pass:{}", unquoted}, {"curl -u ci:{} -O", unquoted},
    {"echo {} | docker login -u ci --password-stdin", unquoted},
    {"ghp_{}", "", 36}, {"ghs_12345_{}.a.b", "", 36}, {"github_pat_{}", "_", 82}, {"glpat-{}", "-_", 20},
    {"glcbt-64_{}", "-_", 20}, {"glrt-t1_{}", "-_", 27}, {"gldt-{}", "-_", 20}, {"GR1348941{}", "-_", 20},
    {"npm_{}", "", 36}, {"pypi-AgE{}", "-_", 60}, {"hf_{}", "", 34}, {"dckr_pat_{}", "-_", 27}, {"AKCp{}", "", 69},
    {"AIza{}", "-_", 35}, {"abc8Q~{}", "-_~.", 31}, {"hvs.{}", "-_", 90}, {"sha256~{}", "-_", 43},
    {"xoxb-0123-{}", "-", 24}, {"xapp-1-{}", "-", 40}, {"sk_live_{}", "", 24}, {"glsa_{}", "_", 41},
    {"eyJhbGciOiJIUzI1NiJ9.eyJ{0}.{0}", "-_", 20}, {"-----BEGIN PGP PRIVATE KEY BLOCK-----\\n{}", "+/"},
};
// clang-format on

/// Starts and ends with letters, since a sign at either end may be the text's own.
std::string random_secret(const Leak& leak, std::mt19937& random) {
  const auto any_of = [&](std::string_view choices) { return choices[random() % choices.size()]; };
  std::string secret{'Q', any_of(rare_letters), any_of("0123456789")};
  for (auto length = static_cast<std::size_t>(leak.shortest) + random() % 12; secret.size() < length;) {
    if (!leak.signs.empty() && random() % 2 == 0) secret += any_of(leak.signs);
    secret += {any_of(rare_letters), any_of(rare_letters)};
  }
  return secret;
}

TEST_CASE("no part of a secret is left, the text around it is, and redacting again changes nothing") {
  const RE2 part_of_secret(fmt::format("[{}]{{2}}", rare_letters));
  std::mt19937 random(1);  // NOLINT(cert-msc*): a failure must repeat
  for (const Leak& leak : leaks) {
    for (int round = 0; round < 30; ++round) {
      const std::string line = "fatal: could not run " +
                               fmt::format(fmt::runtime(leak.text), random_secret(leak, random)) +
                               " (status 1)";
      const std::string redacted = redact(line);
      CAPTURE(line);
      CAPTURE(redacted);
      CHECK_FALSE(RE2::PartialMatch(redacted, part_of_secret));
      CHECK(redacted.starts_with("fatal: could not run "));
      CHECK((redacted.ends_with(" (status 1)") || contains(line, "BEGIN")));
      CHECK(redact(redacted) == redacted);
    }
  }
}

TEST_CASE("what tells one failure from another outlasts redaction") {
  CHECK(redact("PGPASSWORD=a&b psql") == "PGPASSWORD=*** psql");
  CHECK(redact("git+https://ci:a@b/c@git.example.org/lab/heat@main") ==
        "git+https://***@git.example.org/lab/heat@main");
  CHECK(redact("https://conda.example.org/t/ab-0123abcd/lab/noarch") ==
        "https://conda.example.org/t/***/lab/noarch");
  CHECK(redact("https_proxy=http://me:abc@proxy:3128") == "https_proxy=http://***@proxy:3128");
  CHECK(redact("https://ci:abc@npm.example.org/@lab/heat") == "https://***@npm.example.org/@lab/heat");
  CHECK(redact("connect(user='ci', password='a b')") == "connect(user='ci', password='***')");
}

TEST_CASE("what an earlier release left of a secret goes too") {
  CHECK(redact("https://***@rest@git.example.org/a") == "https://***@git.example.org/a");
  CHECK(redact("https://***@re/st@git.example.org/a") == "https://***@git.example.org/a");
  CHECK(redact("PGPASSWORD=***&rest") == "PGPASSWORD=***");
}

TEST_CASE("ordinary lines are not redacted") {
  for (const char* line : {
           "expected token ';' in commit 3484a3fb816e0859fd6e1cea078d76385ff50625",
           "PASS=1204 FAIL=3 NUM_PASS=12 -DENABLE_PASS=ON PASS: test_halo_2d",
           "PWD=/home/ci/heat OLDPWD=/home/ci SLURM_PWD=/scratch/ci",
           "Access denied for user 'ci'@'db' (using password: YES)",
           "Password: wrong",
           "cat: /etc/passwd: No such file or directory",
           "assert password == expected",
           "connect(host, password=None)",
           "mpiexec -p ib0 -n 4 ./heat; srun -p debug; mkdir -p build; docker run -p 8080:80 heat",
           "docker login -u ci --password-stdin example.org; sshpass -e ssh -p 2222 login2",
           "docker login -u ci -p $REGISTRY_KEY example.org",
           "docker run -u 1000:1000 heat; mysql -p heat",
           "https://registry.example.org:5000/lab/heat@sha256:0a1b2c",
           "git+https://git.example.org/lab/heat.git@v1.2",
           "git+https://git.example.org:8443/lab/heat.git@main",
           "https://host:8080/pkg/@scope/name https://host:8080/pkg@1.2.3",
           "docker://host:5000/image@sha256:0123456789abcdef",
           "https_proxy=proxy:3128 no_proxy=localhost:80 mpirun -x PEER=a:b@c",
           "[proxy:0:1@n2] HYD_pmcd_pmip_control_cmd_cb: no key",
           "-DUSE_TOKEN:BOOL=ON -DNUM_PASS:STRING=12",
           R"({\"password\":\"\",\"user\":\"ci\"})",
           "ssh://git@git.example.org:lab/heat.git@main",
           "file://C:/ci/node_modules/@types/node",
           "https://forum.example.org/t/mpi-init-hangs-on-two-nodes/4711/2",
           "openmpi@4.1.5%gcc@12.2.0 ^hwloc@2.9:2.10",
           "[node3:3127 :0] ucp_worker.c:1415 UCX  ERROR uct_iface_open(ud_verbs/mana_0:1) failed",
           "KeyError: 'temperature_at_inlet'",
           "ibv_reg_mr: rkey=0x1f2e3d4c lkey=0x1f2e3d4c",
       }) {
    CHECK(redact(line) == line);
  }
}

TEST_CASE("each shape of a secret has one group") {
  for (const SecretShape& shape : secret_shapes()) CHECK(RE2(shape.pattern).NumberOfCapturingGroups() == 1);
}

}  // namespace
}  // namespace redherring
