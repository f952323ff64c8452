#include <atomic>
#include <filesystem>
#include <thread>

#include <doctest/doctest.h>
#include <rapidcheck.h>

#include "cli/console.hpp"
#include "store/engine/database.hpp"
#include "store/engine/file_system.hpp"
#include "store/engine/migrations.hpp"
#include "store/queue/queue.hpp"
#include "store/tables/expiry.hpp"
#include "store/tables/repositories.hpp"
#include "util/digest.hpp"

namespace redherring {
namespace {

using namespace std::chrono_literals;

constexpr Time now(1'786'000'000'000ms);

/// A new file, or the PostgreSQL database that tests/e2e/postgres.py names, emptied.
struct EmptyStore {
  EmptyStore() {
    std::filesystem::create_directory(folder);
    if (location.empty()) location = folder / "test.db";
    connection = connect_to(location);
    connection->run_script(is_postgres(location) ? "DROP SCHEMA public CASCADE; CREATE SCHEMA public"
                                                 : "PRAGMA synchronous = OFF");
  }
  EmptyStore(const EmptyStore&) = delete;
  EmptyStore& operator=(const EmptyStore&) = delete;
  ~EmptyStore() {
    std::error_code ignored;
    std::filesystem::remove_all(folder, ignored);
  }

  void apply(const std::vector<TextFile>& migrations) const {
    connection->atomically([&] { migrate(*connection, migrations); });
  }

  std::filesystem::path folder = std::filesystem::temp_directory_path() / random_id();
  std::string location = environment_variable("REDHERRING_TEST_DATABASE");
  std::unique_ptr<Connection> connection;
};

struct Store : EmptyStore {
  Store() { apply(builtin_migrations()); }
  std::optional<Task> claim(Time time = now, Duration lease = 1h) { return claim_task(db, time, lease); }

  Connection& db = *connection;
  const Task comment{TaskKind::comment, "1/7"};
};

TEST_CASE_FIXTURE(Store, "a parked task expires after 90 days, and one that is due never does") {
  enqueue(db, {TaskKind::delivery, "parked", "body"}, now);
  release_task(db, claim().value_or(Task{}), std::nullopt);
  enqueue(db, comment, now);
  CHECK_FALSE(expire_some(db, 24h, now + 90 * 24h));
  CHECK(expire_some(db, 24h, now + 91 * 24h));
  CHECK(count_tasks(db) == 1);
  CHECK(claim().value_or(Task{}).key == comment.key);
}

TEST_CASE_FIXTURE(Store,
                  "a task that is asked for while it runs, runs once more, and never twice at a time") {
  enqueue(db, comment, now);
  const Task running = claim().value_or(Task{});
  enqueue(db, comment, now);
  enqueue(db, comment, now);
  CHECK_FALSE(claim());
  complete_task(db, running, now);
  CHECK(queue_status(db).pending == 1);
  complete_task(db, claim().value_or(Task{}), now);
  CHECK(queue_status(db).pending == 0);
}

TEST_CASE_FIXTURE(Store, "backing off holds, and parked tasks wait to be revived") {
  enqueue(db, comment, now);
  release_task(db, claim().value_or(Task{}), now + 10min);
  enqueue(db, comment, now);
  CHECK_FALSE(claim(now + 9min));
  CHECK(next_due_time(db) == now + 10min);
  CHECK(queue_depth(db, now + 9min).delayed == 1);
  CHECK(queue_depth(db, now + 9min).oldest == 9min);
  release_task(db, claim(now + 10min).value_or(Task{}), std::nullopt);
  CHECK_FALSE(claim(now + 24h));
  CHECK(queue_status(db).parked == 1);
  revive_tasks(db, now);
  CHECK(claim());
  revive_tasks(db, now);
  CHECK_FALSE(claim());
  end_leases(db);
  CHECK(claim());
}

TEST_CASE_FIXTURE(Store, "a task that has passed to another is beyond its first holder") {
  enqueue(db, comment, now);
  const Task lapsed = claim(now, -1s).value_or(Task{});
  const Task taken = claim(now, -1s).value_or(Task{});
  CHECK(renew_lease(db, taken, 1h));
  CHECK_FALSE(renew_lease(db, lapsed, 1h));
  complete_task(db, lapsed, now);
  release_task(db, lapsed, std::nullopt);
  CHECK(queue_depth(db, now).running == 1);
  // A replica's own clock ends no lease.
  CHECK_FALSE(claim(system_time() + 24h));
  complete_task(db, taken, now);
  CHECK_FALSE(renew_lease(db, taken, 1h));
}

TEST_CASE_FIXTURE(Store, "one at a time holds a duty, until it lapses or is given up") {
  CHECK(hold_duty(db, "polling", "a", 1h));
  CHECK_FALSE(hold_duty(db, "polling", "b", 1h));
  CHECK(hold_duty(db, "polling", "a", -1s));
  CHECK(hold_duty(db, "polling", "b", 1h));
  give_up_duty(db, "polling", "a");
  CHECK_FALSE(hold_duty(db, "polling", "a", 1h));
  give_up_duty(db, "polling", "b");
  CHECK(hold_duty(db, "polling", "a", 1h));
}

TEST_CASE_FIXTURE(EmptyStore, "values come back as they went in, and text sorts by its bytes") {
  apply({{"1", "CREATE TABLE t (id INTEGER PRIMARY KEY, n INTEGER, s TEXT, b BLOB)"}});
  Connection& db = *connection;
  const std::string insert = "INSERT INTO t (n, s, b) VALUES ($1, $3, $4) RETURNING id";
  CHECK(rc::check([&](std::int64_t number, const std::vector<char>& any) {
    const std::string bytes = std::string(any.begin(), any.end()) +
                              "\x01"
                              "00é\xED\xA0\x80\xC3";
    const std::int64_t id = db.integer(insert, {number, std::string("unused"), bytes, Blob{bytes}});
    RC_ASSERT(db.first("SELECT n, s, b FROM t WHERE id = $1 AND s = $2", {id, bytes}, [](Row& row) {
      return std::tuple{row.integer(), row.text(), row.text()};
    }) == std::tuple(number, bytes, bytes));
  }));

  db.run("DELETE FROM t");
  for (const std::string_view text : {"a", "B", "a-b", "a.", "", "é"}) db.run(insert, {2, 0, text, Blob{}});
  CHECK(db.all("SELECT s FROM t ORDER BY s", {}, &Row::text) ==
        std::vector<std::string>{"", "B", "a", "a-b", "a.", "é"});
  CHECK(db.integer("SELECT sum(n) FROM t") == 12);
  CHECK(db.integer("SELECT $1 IS NULL", {std::optional<std::string>()}) == 1);
  CHECK(db.run("UPDATE t SET n = $1 WHERE s > 'a'", {std::optional<Time>()}) == 3);
  CHECK(db.integer("SELECT count(n) FROM t") == 3);
}

TEST_CASE_FIXTURE(Store, "a repository is known by its id, and by name only until it has one") {
  const std::int64_t uploaded = save_repository(db, {.name = "lab/heat"}).id;
  CHECK(save_repository(db, {.forge_id = 5, .name = "Lab/Heat"}).id == uploaded);
  CHECK(save_repository(db, {.forge_id = 5, .name = "lab/diffusion"}).id == uploaded);
  const std::int64_t namesake = save_repository(db, {.forge_id = 6, .name = "lab/diffusion"}).id;
  CHECK(namesake != uploaded);
  CHECK(save_repository(db, {.name = "lab/diffusion"}).id == namesake);
}

TEST_CASE_FIXTURE(EmptyStore, "migrations apply once, in order, and all or none") {
  const TextFile first{"1", "CREATE TABLE t (a INTEGER); INSERT INTO t VALUES (1)"};
  const TextFile second{"2", "UPDATE t SET a = a + 1"};
  apply({first});
  CHECK_THROWS_AS(apply({first, second, {"3", "no SQL"}}), StoreError);
  CHECK(connection->integer("SELECT a FROM t") == 1);
  apply({first, second});
  apply({first, second});
  CHECK(connection->integer("SELECT a FROM t") == 2);
}

TEST_CASE_FIXTURE(EmptyStore, "a write that fails takes no other of its group with it") {
  Database database(location, Opener::daemon);
  const auto write_many = [&](bool fails) {
    for (int count = 0; count < 20; ++count) {
      const auto work = [&](Connection& db) {
        enqueue(db, {TaskKind::delivery, random_id()}, now);
        if (fails) db.run("SELECT nothing FROM nowhere");
      };
      if (fails) {
        CHECK_THROWS_AS(database.write(work), StoreError);
      } else {
        CHECK_NOTHROW(database.write(work));
      }
    }
  };
  std::vector<std::jthread> writers;
  for (const bool fails : {false, true, false, true, false, true}) writers.emplace_back(write_many, fails);
  writers.clear();
  CHECK(database.read([](Connection& db) { return queue_status(db).pending; }) == 60);
}

TEST_CASE_FIXTURE(Store, "writes that read first, and claims, never overlap between processes") {
  std::atomic<int> claims = 0;
  const auto replica = [&] {
    Database database(location, Opener::command);
    for (int count = 0; count < 20; ++count) {
      database.write([](Connection& own) {
        enqueue(own, {TaskKind::delivery, std::to_string(own.integer("SELECT count(*) FROM tasks"))}, now);
      });
    }
    while (database.write_queue([](Connection& own) { return claim_task(own, now, 1h).has_value(); }))
      ++claims;
  };
  std::vector<std::jthread> replicas;
  while (replicas.size() < 3) replicas.emplace_back(replica);
  replicas.clear();
  CHECK(queue_status(db).pending == 60);
  CHECK(claims == 60);
}

TEST_CASE("network file systems are told from local ones") {
  CHECK(network_file_system(0x6969) == "NFS");
  CHECK(network_file_system(0x0BD00BD0) == "Lustre");
  CHECK(network_file_system(0xEF53).empty());
}

}  // namespace
}  // namespace redherring
