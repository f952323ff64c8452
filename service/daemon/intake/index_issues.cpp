#include "daemon/intake/index_issues.hpp"

#include "history/duplicates/conversation_text.hpp"
#include "history/duplicates/issue_text.hpp"
#include "render/markers.hpp"
#include "store/tables/commands.hpp"
#include "store/tables/issues.hpp"

namespace redherring {
namespace {

/// After a longer pause, an answer or a re-run would only surprise.
constexpr std::chrono::hours longest_catch_up(48);

std::string text_of(const Issue& issue) {
  return issue.title + "\n\n" + issue.body;
}

FingerprintsInText fingerprints_in(const Matcher& matcher, const std::string& text) {
  FingerprintsInText found;
  // What redherring itself quotes is no report.
  if (const std::string others = replace_table(text, "").value_or(text); !is_marked(others)) {
    for (const Failure& failure : failures_in(matcher, others)) found[failure.fingerprint] = FoundAs::failure;
  }
  if (const std::string tracked = fingerprint_of_table(text); !tracked.empty())
    found[tracked] = FoundAs::table;
  return found;
}

/// Stores updates, in one transaction.
class IndexWriter {
 public:
  IndexWriter(Connection& db, const Repository& repository, bool is_announced, Time now)
      : db_(db),
        repository_(repository),
        is_announced_(is_announced),
        now_(now),
        news_since_(std::max(listening_since(db, repository).value_or(Time::max()), now - longest_catch_up)) {
  }

  void add(const Issue& issue, const FingerprintsInText& found) {
    const std::set<std::string> changed = save_issue(db_, repository_, issue, found);
    note(change::IssueChanged{changed});
    // Answering reads the index first, and must not ask for itself again.
    const bool is_unseen = is_announced_ || !changed.empty();
    if (is_unseen && !found.empty() && issue.is_open && is_news(issue.created_at) &&
        fingerprint_of_table(issue.body).empty())
      note(change::IssueOpened{issue.number, text_of(issue)});
  }

  void add(Comment comment, const FingerprintsInText& found) {
    note(change::IssueChanged{save_issue_comment(db_, repository_, comment, found)});
    if (comment.author.is_bot || is_marked(comment.body)) return;
    for (const Command& command : commands_in(std::exchange(comment.body, "")))
      comment.body += command.line + '\n';
    if (!comment.body.empty() && save_command(db_, repository_, {comment, !is_news(comment.created_at)}))
      note(change::CommandGiven{comment.number});
  }

  void add_closed(const PullRequest& pull_request) {
    std::set<std::int64_t> numbers;
    if (pull_request.merged_at) {
      numbers = issues_referred_to(repository_.name, pull_request.text);
      if (!save_merge(db_, repository_, pull_request, numbers)) return;
    }
    numbers.insert(pull_request.number);
    note(change::PullRequestClosed{numbers});
  }

 private:
  void note(const Change& change) { note_change(db_, repository_, change, now_); }

  [[nodiscard]] bool is_news(Time created_at) const {
    return is_announced_ || created_at >= std::chrono::floor<std::chrono::seconds>(news_since_);
  }

  Connection& db_;
  const Repository& repository_;
  bool is_announced_;
  Time now_;
  Time news_since_;
};

void read_feed(const TaskContext& context, Feed feed, const std::string& catalog,
               std::optional<int> pages_left) {
  const Repository& repository = context.repository;
  Tracker& tracker = context.forge.tracker();
  IndexPlace place =
      context.read([&](Connection& db) { return load_index_place(db, context.repository, catalog); });
  std::optional<Time>& until = feed == Feed::issues ? place.issues : place.comments;
  for (FeedPage page = tracker.first_feed_page(repository, feed, until);;) {
    index_updates(context.services, repository, page.updates);
    const bool has_advanced = page.updated_until > until;
    if (has_advanced) {
      until = page.updated_until;
      context.write([&](Connection& db) { save_index_place(db, context.repository, catalog, place); });
    }
    if (page.next.empty()) return;
    if (pages_left && --*pages_left == 0) throw HeldBack("enough issues have been read", Duration::zero());
    context.forge.require_spare_quota(repository);
    // One that is updated meanwhile shifts the pages, and another would slip between them.
    page = has_advanced ? tracker.first_feed_page(repository, feed, until)
                        : tracker.next_feed_page(repository, feed, page.next);
  }
}

}  // namespace

void index_updates(const Services& services, const Repository& repository, const Updates& updates) {
  const RepositoryConfig config = services.configs.config_of(repository);
  std::vector<FingerprintsInText> found;
  found.reserve(updates.issues.size() + updates.comments.size());
  for (const Issue& issue : updates.issues) found.push_back(fingerprints_in(*config.matcher, text_of(issue)));
  for (const Comment& comment : updates.comments)
    found.push_back(comment.is_on_pull_request ? FingerprintsInText{}
                                               : fingerprints_in(*config.matcher, comment.body));

  services.database.write([&](Connection& db) {
    IndexWriter writer(db, repository, updates.is_new, services.clock());
    auto held = found.begin();
    for (const Issue& issue : updates.issues) writer.add(issue, *held++);
    for (const Comment& comment : updates.comments) writer.add(comment, *held++);
    for (const PullRequest& pull_request : updates.closed_pull_requests) writer.add_closed(pull_request);
  });
}

void index_issues(const TaskContext& context, std::optional<int> max_pages) {
  if (!traits_of(context.repository.forge).has_tracker) return;
  const std::string catalog =
      context.services.configs.config_of(context.repository).matcher->catalog().version();
  // A repository can have its issues turned off.
  for (const Feed feed : {Feed::issues, Feed::comments})
    unless_gone([&] { read_feed(context, feed, catalog, max_pages); });
}

}  // namespace redherring
