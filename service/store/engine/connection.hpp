/// SQLite or PostgreSQL, behind an interface that holds nothing of either.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "model/database_location.hpp"
#include "util/time.hpp"

namespace redherring {

class StoreError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Blob {
  std::string_view bytes;
};

/// The value of a statement's `$1`, `$2` and so on. It does not own its text.
struct Parameter {
  // NOLINTBEGIN(google-explicit-constructor): values are written as a plain list
  Parameter(std::int64_t number) : value(number) {}
  Parameter(Time time) : value(time.time_since_epoch().count()) {}
  Parameter(std::string_view text) : value(text) {}
  Parameter(const std::string& text) : value(std::string_view(text)) {}
  Parameter(Blob blob) : value(blob) {}
  template <typename T>
  Parameter(const std::optional<T>& optional) : is_null(!optional) {
    static const T nothing{};
    value = Parameter(optional ? *optional : nothing).value;
  }
  // NOLINTEND(google-explicit-constructor)

  std::variant<std::int64_t, std::string_view, Blob> value;  ///< A null has a type too.
  bool is_null = false;
};

using Parameters = std::vector<Parameter>;

/// A row of a result. Each call reads the next column; null reads as 0 or as empty.
class Row {
 public:
  Row() = default;
  Row(const Row&) = delete;
  Row& operator=(const Row&) = delete;
  virtual ~Row() = default;

  virtual std::optional<std::int64_t> maybe_integer() = 0;
  virtual std::optional<std::string> maybe_text() = 0;  ///< Or a blob's bytes.

  std::optional<Time> maybe_time();
  std::int64_t integer() { return maybe_integer().value_or(0); }
  Time time() { return Time(Duration(integer())); }
  bool flag() { return integer() != 0; }
  std::string text() { return maybe_text().value_or(""); }
};

enum class Transaction {
  read,   ///< A snapshot.
  write,  ///< No other of this kind runs meanwhile, in any process.
  queue,  ///< Changes one task or duty. On PostgreSQL it waits for no `write`, and fails after 3 seconds.
};

/// The SQL that the two do not share.
struct Dialect {
  std::string now;          ///< The database's own time, so that leases need no agreement of clocks.
  std::string skip_locked;  ///< Ends a SELECT that chooses a row to change.
  std::string tables;       ///< Lists their names.
  std::string damage;       ///< Gives "ok", or what is wrong.
  /// Makes new ids follow those that were inserted as given. `{0}` is the table, and `{1}` the column.
  std::string resume_ids;
  /// What each type in db/, where they are SQLite's, stands for: a pattern and its replacement.
  std::vector<std::pair<std::string, std::string>> types;
};

/// For one thread at a time. Every method throws StoreError.
class Connection {
 public:
  Connection() = default;
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  virtual ~Connection() = default;

  [[nodiscard]] virtual const Dialect& dialect() const = 0;

  /// Connects again where the connection was lost. COMMIT or ROLLBACK ends it.
  virtual void begin(Transaction kind) = 0;
  [[nodiscard]] virtual bool in_transaction() const = 0;

  /// Several statements, without parameters.
  virtual void run_script(const std::string& sql) = 0;

  /// Gives `read` each row as it arrives; it must not use this connection. Returns how many rows were
  /// changed.
  virtual std::int64_t each(const std::string& sql, const Parameters& parameters,
                            const std::function<void(Row&)>& read) = 0;

  std::int64_t run(const std::string& sql, const Parameters& parameters = {});

  /// What `read` makes of each row.
  template <typename Read>
  auto all(const std::string& sql, const Parameters& parameters, Read read) {
    std::vector<std::invoke_result_t<Read, Row&>> results;
    each(sql, parameters, [&](Row& row) { results.push_back(std::invoke(read, row)); });
    return results;
  }

  template <typename Read>
  auto first(const std::string& sql, const Parameters& parameters, Read read) {
    auto results = all(sql, parameters, read);
    return results.empty() ? std::nullopt
                           : std::optional<std::invoke_result_t<Read, Row&>>(std::move(results.front()));
  }

  /// The first column of the first row, or 0.
  std::int64_t integer(const std::string& sql, const Parameters& parameters = {});

  /// Applies all of `work` as a `write`, or none of it.
  void atomically(const std::function<void()>& work);
};

/// The location without any password. Throws StoreError for an address that cannot be read.
std::string describe_location(const std::string& location);

/// Creates a file that is missing. Throws StoreError.
std::unique_ptr<Connection> connect_to(const std::string& location);

/// Throws StoreError where the location is a file that is missing.
void require_database(const std::string& location);

/// Runs `work`, and names the database in any StoreError that it throws.
void naming_database(const std::string& location, const std::function<void()>& work);

}  // namespace redherring
