#include "store/engine/connection.hpp"

#include <filesystem>

#include "store/engine/postgres.hpp"
#include "store/engine/sqlite.hpp"

namespace redherring {

std::optional<Time> Row::maybe_time() {
  const auto milliseconds = maybe_integer();
  return milliseconds ? std::optional(Time(Duration(*milliseconds))) : std::nullopt;
}

std::int64_t Connection::run(const std::string& sql, const Parameters& parameters) {
  return each(sql, parameters, [](Row&) {});
}

std::int64_t Connection::integer(const std::string& sql, const Parameters& parameters) {
  return first(sql, parameters, &Row::integer).value_or(0);
}

void Connection::atomically(const std::function<void()>& work) {
  if (in_transaction()) run_script("ROLLBACK");  // The last one failed to.
  try {
    begin(Transaction::write);
    work();
    run("COMMIT");
  } catch (const std::exception&) {
    if (in_transaction()) run_script("ROLLBACK");
    throw;
  }
}

std::string describe_location(const std::string& location) {
  return is_postgres(location) ? describe_postgres(location) : location;
}

std::unique_ptr<Connection> connect_to(const std::string& location) {
  return is_postgres(location) ? connect_to_postgres(location) : connect_to_sqlite(location);
}

void require_database(const std::string& location) {
  if (!is_postgres(location) && !std::filesystem::exists(location))
    throw StoreError("there is no database at " + location);
}

void naming_database(const std::string& location, const std::function<void()>& work) {
  const std::string name = describe_location(location);
  try {
    work();
  } catch (const StoreError& error) {
    throw StoreError("cannot use the database " + name + ": " + error.what());
  }
}

}  // namespace redherring
