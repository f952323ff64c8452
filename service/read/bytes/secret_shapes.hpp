/// Where credentials stand that do not show their service: in addresses, behind names and in commands.
///
/// After adding a shape, add a migration that fills `pending_redactions`, so that stored text loses it too.
#pragma once

#include <string>
#include <vector>

namespace redherring {

/// Which values are secrets, where a name or an option announces one.
enum class SecretValue {
  any,
  unless_setting,  ///< Not a switch such as `true`, nor a stand-in such as `$TOKEN` or `<password>`.
  unless_count,    ///< Nor a small number or a path: `NUM_PASS=12`.
  unless_word,     ///< Nor a word of a sentence: "Password: wrong".
};

struct SecretShape {
  std::string pattern;  ///< Its one group is the secret, and is never empty.
  SecretValue value = SecretValue::any;
  std::string unless_before;  ///< If given, a value is no secret where this pattern follows it.
};

/// In the order in which they are masked.
std::vector<SecretShape> secret_shapes();

/// A small pattern that matches wherever one of them does.
std::string secret_hints();

}  // namespace redherring
