#include "store/tables/daemon_signatures.hpp"

namespace redherring {

SignatureFolders load_daemon_signatures(Connection& db) {
  SignatureFolders signatures;
  db.each("SELECT folder, config_file FROM daemon_signatures ORDER BY ordinal", {}, [&](Row& row) {
    signatures.folders.push_back(row.text());
    signatures.config_file = row.text();
  });
  return signatures;
}

void save_daemon_signatures(Connection& db, const SignatureFolders& signatures) {
  db.run("DELETE FROM daemon_signatures");
  std::int64_t ordinal = 0;
  for (const std::string& folder : signatures.folders) {
    db.run("INSERT INTO daemon_signatures (ordinal, folder, config_file) VALUES ($1, $2, $3)",
           {ordinal++, Blob{folder}, Blob{signatures.config_file}});
  }
}

}  // namespace redherring
