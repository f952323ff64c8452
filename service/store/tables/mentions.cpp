#include "store/tables/mentions.hpp"

#include <set>

#include <fmt/format.h>

#include "util/text.hpp"

namespace redherring {

void save_mentions(Connection& db, std::int64_t job_key, const Diagnosis& diagnosis) {
  std::set<std::string> ids;
  std::set<std::string> causes{""};
  for (const Mention& mention : diagnosis.also) ids.insert(mention.signature);
  for (const auto* failures : {&diagnosis.failures, &diagnosis.recovered}) {
    for (const Failure& failure : *failures) {
      // One that leaves the blame unknown is not named as the cause.
      ids.insert(failure.signature);
      if (failure.cause) causes.insert(failure.cause->signature);
    }
  }
  std::erase_if(ids, [&](const std::string& id) { return causes.contains(id); });
  db.run(R"(INSERT INTO mentions (job_id, signatures) VALUES ($1, $2)
            ON CONFLICT (job_id) DO UPDATE SET signatures = $2)",
         {job_key, fmt::to_string(fmt::join(ids, " "))});
}

std::vector<std::int64_t> jobs_without_mentions(Connection& db, std::int64_t after, std::int64_t limit) {
  return db.all(R"(SELECT job_id FROM diagnoses d
                   WHERE job_id > $1 AND NOT EXISTS (SELECT 1 FROM mentions m WHERE m.job_id = d.job_id)
                   ORDER BY job_id LIMIT $2)",
                {after, limit}, &Row::integer);
}

void each_mention(Connection& db, const std::function<void(std::int64_t, std::string_view)>& read) {
  db.each("SELECT job_id, signatures FROM mentions WHERE signatures <> ''", {}, [&](Row& row) {
    const std::int64_t job_key = row.integer();
    const std::string ids = row.text();
    for (const std::string_view id : split(ids, ' ')) read(job_key, id);
  });
}

}  // namespace redherring
