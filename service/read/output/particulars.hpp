/// What stays the same when a message is printed again. Fingerprints hash it, and are stored.
#pragma once

#include <string>
#include <string_view>

namespace redherring {

/// A line's message without what differs between ranks, hosts, runs and versions.
std::string without_particulars(std::string_view text);

/// Whether such a message holds more than the words that any failure is reported in, as "Error: test
/// failed" does not.
bool has_own_words(std::string_view message);

/// The file in a line such as "tests/test_mesh.py:31: AssertionError". Empty for any other line.
std::string test_file_named_in(std::string_view text);

}  // namespace redherring
