#include "store/engine/copy.hpp"

#include <algorithm>
#include <deque>
#include <filesystem>
#include <optional>

#include <fmt/format.h>

#include "store/engine/file_system.hpp"
#include "store/engine/migrations.hpp"
#include "store/engine/partial_backup.hpp"

namespace redherring {
namespace {

constexpr std::size_t values_per_insert = 1000;
constexpr std::size_t bytes_per_insert = 4 << 20;

struct Column {
  std::string name;
  std::string type;
  bool is_key = false;
};

struct Table {
  std::string name;
  std::vector<Column> columns;
};

/// The tables that hold data, each after those that it refers to.
std::vector<Table> tables_after(const std::vector<TextFile>& migrations) {
  const std::unique_ptr<Connection> model = connect_to(":memory:");
  migrate(*model, migrations);
  std::vector<Table> tables;
  for (const std::string& name : model->all(model->dialect().tables, {}, &Row::text)) {
    if (name == "redherring_migrations" || name == "duties") continue;
    tables.push_back(
        {name, model->all("SELECT name, type, pk FROM pragma_table_info($1)", {name}, [](Row& row) {
           return Column{row.text(), row.text(), row.flag()};
         })});
  }
  return tables;
}

/// Gathers rows for one INSERT.
class Inserter {
 public:
  Inserter(Connection& target, const Table& table) : target_(target), table_(table) {}

  void add(Row& row) {
    for (const Column& column : table_.columns) {
      if (column.type != "TEXT" && column.type != "BLOB") {
        values_.emplace_back(row.maybe_integer());
        continue;
      }
      const std::optional<std::string>& text = texts_.emplace_back(row.maybe_text());
      values_.emplace_back(text);
      if (column.type == "BLOB") values_.back().value = text ? Blob{*text} : Blob{};
      bytes_ += text ? text->size() : 0;
    }
    if (values_.size() >= values_per_insert || bytes_ >= bytes_per_insert) flush();
  }

  void flush() {
    std::string rows;
    for (std::size_t index = 0; index < values_.size(); ++index) {
      rows += index % table_.columns.size() != 0 ? ", " : index == 0 ? "(" : "), (";
      rows += fmt::format("${}", index + 1);
    }
    if (!rows.empty())
      target_.run(fmt::format("INSERT INTO {} ({}) VALUES {})", table_.name, columns(), rows), values_);
    values_.clear();
    texts_.clear();
    bytes_ = 0;
  }

  [[nodiscard]] std::string columns() const {
    std::string names;
    for (const Column& column : table_.columns) names += (names.empty() ? "" : ", ") + column.name;
    return names;
  }

 private:
  Connection& target_;
  const Table& table_;
  Parameters values_;
  std::deque<std::optional<std::string>> texts_;
  std::size_t bytes_ = 0;
};

std::int64_t count_rows(Connection& db, const Table& table) {
  return db.integer("SELECT count(*) FROM " + table.name);
}

void copy_table(Connection& source, Connection& target, const Table& table) {
  Inserter inserter(target, table);
  source.each(fmt::format("SELECT {} FROM {}", inserter.columns(), table.name), {},
              [&](Row& row) { inserter.add(row); });
  inserter.flush();
  for (const Column& column : table.columns) {
    if (const std::string& resume = target.dialect().resume_ids;
        column.is_key && column.type == "INTEGER" && !resume.empty())
      target.run(fmt::format(fmt::runtime(resume), table.name, column.name));
  }
}

std::unique_ptr<Connection> open_source(const std::string& location) {
  require_database(location);
  std::unique_ptr<Connection> source;
  naming_database(location, [&] {
    source = connect_to(location);
    if (schema_version(*source) == 0) throw StoreError("it is empty");
    require_known_schema(*source);
  });
  return source;
}

std::vector<TextFile> first_migrations(std::int64_t count) {
  std::vector<TextFile> migrations = builtin_migrations();
  migrations.resize(std::min(migrations.size(), static_cast<std::size_t>(count)));
  return migrations;
}

void require_no_data(Connection& target, std::int64_t source_version) {
  const std::int64_t version = schema_version(target);
  if (version == 0) return;
  require_known_schema(target);
  for (const Table& table : tables_after(first_migrations(version))) {
    if (count_rows(target, table) > 0)
      throw StoreError("it holds data already, in " + table.name + "; copy to an empty database");
  }
  if (version > source_version)
    throw StoreError("its tables are newer than the source's; copy to an empty one");
}

CopyResult copy_tables(Connection& source, const std::string& target_location) {
  source.begin(Transaction::read);
  const std::int64_t version = schema_version(source);
  const std::vector<Table> tables = tables_after(first_migrations(version));
  std::vector<std::int64_t> counts;
  counts.reserve(tables.size());
  for (const Table& table : tables) counts.push_back(count_rows(source, table));

  CopyResult result{.tables = std::ssize(tables)};
  naming_database(target_location, [&] {
    if (!is_postgres(target_location)) create_database_file(target_location);
    const std::unique_ptr<Connection> target = connect_to(target_location);
    target->atomically([&] {
      require_no_data(*target, version);
      migrate(*target, first_migrations(version));
      for (std::size_t index = 0; index < tables.size(); ++index) {
        copy_table(source, *target, tables[index]);
        const std::int64_t copied = count_rows(*target, tables[index]);
        if (copied != counts[index])
          throw StoreError(fmt::format("{} got {} of {} rows", tables[index].name, copied, counts[index]));
        result.rows += copied;
      }
    });
  });
  return result;
}

}  // namespace

CopyResult copy_database(const std::string& source_location, const std::string& target_location) {
  return copy_tables(*open_source(source_location), target_location);
}

void back_up_database(const std::string& source, const std::string& file, const std::stop_token& stop) {
  namespace fs = std::filesystem;
  if (is_postgres(file)) throw StoreError("a backup is a file; `redherring copy` writes to PostgreSQL");
  if (fs::exists(file) && !(fs::is_regular_file(file) && fs::is_empty(file)))
    throw StoreError(file + " exists; remove it, or choose another name");
  const std::unique_ptr<Connection> original = open_source(source);
  std::optional<PartialBackup> folder;
  naming_database(file, [&] { create_database_file(folder.emplace(file).database()); });
  const std::stop_callback clean_up(stop, [&] { folder->remove(); });
  const std::string partial = folder.value().database();
  if (is_postgres(source)) {
    copy_tables(*original, partial);
  } else {
    original->run("VACUUM INTO $1", {partial});
  }
  if (const std::string damage = find_damage(*connect_to(partial)); !damage.empty())
    throw StoreError("the backup is damaged: " + damage);
  fs::rename(partial, file);
}

}  // namespace redherring
