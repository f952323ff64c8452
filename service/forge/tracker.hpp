/// The part of a forge that only some have: issues, commands, and pull requests of redherring's own.
#pragma once

#include "forge/delivery.hpp"
#include "model/contents.hpp"

namespace redherring {

enum class Feed { issues, comments };

struct FeedPage {
  Updates updates;
  std::optional<Time> updated_until;  ///< The latest on the page, open pull requests included.
  std::string next;                   ///< The next page's cursor. Empty on the last page.
};

/// Its calls belong to a connection, and fail as Forge's do.
class Tracker {
 public:
  Tracker() = default;
  Tracker(const Tracker&) = delete;
  Tracker& operator=(const Tracker&) = delete;
  virtual ~Tracker() = default;

  // Commands

  virtual bool may_write(const Repository& repository, const std::string& login) = 0;

  // Proposals

  virtual void create_branch(const Repository& repository, const std::string& branch,
                             const std::string& sha) = 0;
  virtual void delete_branch(const Repository& repository, const std::string& branch) = 0;
  /// Replaces the content that has the file's `sha`.
  virtual void commit_file(const Repository& repository, const std::string& branch, const RemoteFile& file,
                           const std::string& message) = 0;
  /// Returns its number.
  virtual std::int64_t open_pull_request(const Repository& repository, const NewPullRequest& draft) = 0;

  // Issues

  /// What was updated at or after `since`, the least recently updated first.
  virtual FeedPage first_feed_page(const Repository& repository, Feed feed, std::optional<Time> since) = 0;
  virtual FeedPage next_feed_page(const Repository& repository, Feed feed, const std::string& cursor) = 0;
  /// Changes when an issue or a pull request is opened, edited, commented on or closed. Asking with the
  /// present one is cheap.
  virtual std::string get_feed_version(const Repository& repository, const std::string& known) = 0;
  /// Empty where it was deleted or moved away.
  virtual std::optional<Issue> get_issue(const Repository& repository, std::int64_t number) = 0;
  virtual Issue open_issue(const Repository& repository, const std::string& title,
                           const std::string& body) = 0;
  virtual void edit_issue(const Repository& repository, std::int64_t number, const std::string& body) = 0;
  /// Closes it as completed, or reopens it.
  virtual Issue set_issue_open(const Repository& repository, std::int64_t number, bool is_open) = 0;
};

}  // namespace redherring
