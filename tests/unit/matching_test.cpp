/// Holds each short cut of reading and matching to a slow and obvious way of doing the same.
#include <algorithm>
#include <set>

#include <doctest/doctest.h>
#include <rapidcheck.h>
#include <re2/re2.h>

#include "json/diagnosis_json.hpp"
#include "logs.hpp"
#include "read/bytes/clean.hpp"
#include "read/output/message.hpp"
#include "targets.hpp"
#include "util/text.hpp"

namespace redherring {
namespace {

template <typename T>
T up_to(T end) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<T>(0, end));
}

template <typename T>
const T& any_of(const std::vector<T>& choices) {
  return choices[up_to(choices.size())];
}

std::string any_mix_of(const std::vector<std::string>& pieces, int most) {
  std::string text;
  for (int left = up_to(most + 1); left > 0; --left) text += any_of(pieces);
  return text;
}

/// Wraps the text here and there, and doubles some of its spaces.
std::string rewrapped(std::string text) {
  for (int left = up_to(4); left > 0; --left) {
    const std::size_t space = text.find(' ', up_to(text.size()));
    if (space != std::string::npos) text.replace(space, 1, up_to(3) == 0 ? " \t " : "\n");
  }
  return text;
}

/// Some of the catalog's examples, among the lines by which test runners show their progress.
std::string any_output() {
  std::string output;
  for (int part = 0; part < 3; ++part) {
    output +=
        any_mix_of({"tests/test_a.py::test_one PASSED\n", "tests/test_a.py::test_two\n",
                    "[ RUN      ] Flux.One\n", "7: [ RUN      ] Flux.Two\n", "[       OK ] Flux.One (1 ms)\n",
                    "    Start 7: flux\n", "MPI startup(): libfabric provider: tcp\n", chatter(1)},
                   6);
    const std::vector<Example>& examples = any_of(builtin_matcher().catalog().signatures()).examples;
    output += rewrapped(any_of(examples).text) + '\n';
  }
  return output;
}

Catalog without_short_cuts(const Catalog& catalog) {
  const auto in_patterns = [](std::vector<Pattern>& patterns) {
    std::ranges::transform(patterns, patterns.begin(), fuzz::without_short_cuts);
  };
  std::vector<Signature> signatures = catalog.signatures();
  for (Signature& each : signatures) {
    in_patterns(each.patterns);
    for (auto* neighbours :
         {&each.required, &each.forbidden, &each.doubting, &each.expected, &each.confirming}) {
      for (Neighbour& neighbour : *neighbours) in_patterns(neighbour.patterns);
    }
  }
  return {std::move(signatures), catalog.version()};
}

/// What the scanner would find if RE2 tried every pattern on every line. `matcher` has no short cuts.
StepObservations scan_simply(const Matcher& matcher, std::string_view output) {
  LineWindow window;
  RankFolder ranks;
  std::int64_t number = 0;
  for (const std::string_view line : split(output, '\n')) {
    ++number;
    const std::string text = clean(line);
    if (!trim(text).empty() && !ranks.fold(text, LineKind::output, window)) window.append(number, text);
  }
  Messages messages(window);
  messages.update();
  LineMatcher lines(matcher, messages, TextKind::log);
  SpanTracker spans(window);
  ObservationSet observations;
  std::vector<Matcher::Candidate> all(matcher.entries().size());
  for (Position position = 0; position < window.end(); ++position) {
    for (std::size_t entry = 0; entry < all.size(); ++entry) all[entry] = {position, entry};
    const std::vector<SignatureMatch> matches = lines.match(all);
    const auto span = spans.follow(position, matches);
    for (const SignatureMatch& found : matches) observations.add(found, span, messages);
  }
  StepObservations result = observations.take();
  spans.finish(window.end(), result);
  std::erase_if(result.observations,
                [](const Observation& each) { return each.signature->needs_hosted_runner; });
  return result;
}

StepObservations scan_in_pieces(const Matcher& matcher, std::string_view output) {
  StepScanner scanner(matcher, TextKind::log, 1 + up_to<std::size_t>(2000));
  LineSplitter splitter([&](std::int64_t number, std::string_view text) { scanner.add(number, text); });
  const std::size_t block = 1 + up_to<std::size_t>(200);
  for (std::size_t start = 0; start < output.size(); start += block)
    splitter.feed(output.substr(start, block));
  splitter.finish();
  return scanner.finish({});
}

std::vector<std::string> described(const StepObservations& step) {
  std::vector<std::string> facts{step.last_span->name.outer, step.last_span->name.inner};
  for (const Signature* marker : step.markers) facts.push_back(marker->id);
  for (const Observation& seen : step.observations) {
    facts.push_back(to_text({seen.signature->id, seen.first, seen.last, seen.count, seen.line.number,
                             seen.context.size(), seen.captures, seen.test().outer, seen.test().inner,
                             seen.span->last, seen.span->was_closed, seen.span->output.size()}));
  }
  return facts;
}

TEST_CASE("the scanner finds what every pattern on every cleaned line would, through colours and blocks") {
  const Matcher plain(without_short_cuts(builtin_matcher().catalog()));
  CHECK(rc::check([&] {
    std::string output = any_output();
    RC_PRE(!contains(output, "\r"));
    const StepObservations expected = scan_simply(plain, output);
    for (int left = 10; left > 0 && !contains(output, "^["); --left) {
      const std::size_t letter = output.find_first_of("aeiouE", up_to(output.size()));
      if (letter != std::string::npos) output.insert(letter, "\x1b[1;31m");
    }
    RC_ASSERT(described(scan_in_pieces(builtin_matcher(), output)) == described(expected));
  }));
}

std::string any_pattern() {
  static const std::vector<std::string> atoms{
      "abc",   "Abba",  "a",     "b",     " ",          " ",       "[ ]",   "^",           "$",
      R"(\b)", R"(\d)", R"(\s)", R"(\S)", ".",          "é",       "7",     "|",           "[ab]",
      "[^a]",  "(?i)",  "(?s)",  R"(\W)", R"(\Qa b\E)", R"(\x61)", R"(\.)", "abcabcabcabc"};
  static const std::vector<std::string> repeats{"",  "",  "",   "",    "",      "",   "?",
                                                "*", "+", "+?", "{2}", "{1,2}", "{0}"};
  std::string pattern;
  int depth = 0;
  for (int left = 2 + up_to(6); left > 0 || depth > 0; --left) {
    if (left > 0 && up_to(6) == 0) {
      pattern += any_of<std::string>({"(", "(?:", "(?i:", "(?-i:"});
      ++depth;
    } else if (depth > 0 && (left <= 0 || up_to(3) == 0)) {
      pattern += ')' + any_of(repeats);
      --depth;
    } else {
      pattern += any_of(atoms) + any_of(repeats);
    }
  }
  return pattern;
}

TEST_CASE("so it does with any pattern, and across batches") {
  CHECK(rc::check([] {
    std::vector<Signature> signatures;
    while (signatures.size() < 20) {
      try {
        const Role role = up_to(4) == 0 ? Role::harmless : Role::cause;
        const auto verdict = role == Role::cause ? std::optional(Verdict::unknown) : std::nullopt;
        const std::string source = any_pattern();
        signatures.push_back({.id = source, .role = role, .verdict = verdict, .patterns = {Pattern(source)}});
      } catch (const std::invalid_argument&) {
        continue;
      }
    }
    const Matcher matcher(Catalog(signatures, ""));
    const std::string piece = any_mix_of({"abc", "abcabcabcabc", "ABC", "Abba", "a", "b", " ", " ", "7", ".",
                                          "é", "\n", std::string(30, ' ') + "a\n"},
                                         150);
    // Only what is further than any neighbour from the end is scanned in an earlier batch.
    const std::string output = piece + '\n' + chatter(max_neighbour_lines - 5) + piece;
    const Matcher plain(without_short_cuts(matcher.catalog()));
    RC_ASSERT(described(scan_in_pieces(matcher, output)) == described(scan_simply(plain, output)));
  }));
}

TEST_CASE("the filter finds each needle wherever it stands, among few and among many") {
  CHECK(rc::check([] {
    const std::vector<MaskedByte> bytes{{'a'},
                                        {'b'},
                                        {'Q'},
                                        {'\n'},
                                        {0xC3},
                                        either({'a'}, {'A'}),
                                        either({'7'}, {'8'}),
                                        either({' '}, {'\n'})};
    std::vector<FlatNeedle> needles(any_of<std::size_t>({3, 120, 700}));
    std::vector<NeedleFilter::Sought> sought;
    std::string text;
    for (FlatNeedle& flat : needles) {
      Needle needle(3 + up_to(max_needle_bytes - 2));
      std::ranges::generate(needle, [&] { return any_of(bytes); });
      flat = LongNeedles::prepare(needle);
      sought.push_back({&flat, static_cast<std::uint32_t>(sought.size())});
      if (sought.size() > 20) continue;
      for (const auto [value, mask] : needle) text += static_cast<char>(value | (up_to(256) & ~mask));
    }
    const NeedleFilter filter(sought);
    const std::string padding(NeedleFilter::padding, '#');
    const std::string padded = padding + text + padding;
    std::set<std::pair<std::int32_t, std::uint32_t>> found;
    std::set<std::pair<std::int32_t, std::uint32_t>> expected;
    for (const NeedleHit& hit : filter.search({&padded[padding.size()], text.size()})) {
      for (const std::uint32_t owner : filter.owners_of(hit)) found.emplace(hit.offset, owner);
    }
    for (const auto [needle, owner] : sought) {
      if (std::ranges::binary_search(filter.vague_owners(), owner)) continue;
      for (std::size_t offset = 0; offset < text.size(); ++offset) {
        if (needle->stands_at(&padded[padding.size() + offset])) expected.emplace(offset, owner);
      }
    }
    RC_ASSERT(filter.vague_owners().size() <= 2 + needles.size() / 20);
    RC_ASSERT(found == expected);
  }));
}

TEST_CASE("a match within a line is found wherever RE2 finds the pattern as it was written") {
  CHECK(rc::check([] {
    const std::string source = any_pattern();
    const RE2 written(source, RE2::Quiet);
    RC_PRE(written.ok() && !RE2::PartialMatch("", written) && !contains(source, "  "));
    const Matcher matcher{Catalog(Signature{.verdict = Verdict::unknown, .patterns = {Pattern(source)}})};
    for (int left = 30; left > 0; --left) {
      const std::string line = squeeze(any_mix_of({"abc", "ABC", "Abba", "a", "b", " ", "7", ".", "é"}, 8));
      RC_ASSERT(scan_in_pieces(matcher, line).observations.empty() != RE2::PartialMatch(line, written));
    }
  }));
}

TEST_CASE("prefixes are those of this pattern") {
  const RE2 prefixes(
      R"((?:\s*(?:##\[(?:error|warning)\]|\[[\w@.-]+,\d+\] ?<std(?:out|err|diag)>:|\[\d+\](?:\s|$))"
      R"(|\[rank\d+\]:|\d+:(?:\s|$)|E(?:\s\s|$)|#\d+ \d+\.\d+(?:\s|$)|\[ *\d+s\]\s)"
      R"(|\[?\d{4}-\d\d-\d\dT[\d:.]+Z\]?\s|>+(?:\s|$)|[│┃]))+)");
  CHECK(rc::check([&] {
    for (int left = 30; left > 0; --left) {
      const std::string line = any_mix_of({" ",
                                           " ",
                                           "\t",
                                           "[",
                                           "]",
                                           "12",
                                           ":",
                                           "E",
                                           ">",
                                           "│",
                                           "┃",
                                           "─",
                                           "##[error]",
                                           "[1,0]",
                                           "[a-b@1,3]",
                                           "<stderr>:",
                                           "[3]",
                                           "[rank2]:",
                                           "#4 1.5",
                                           "[  9s]",
                                           "2026-08-07T05:36:09.1Z",
                                           "some words that fill a vector"},
                                          6);
      re2::StringPiece rest(line);
      RE2::Consume(&rest, prefixes);
      RC_ASSERT(message_of(line) == squeeze({rest.data(), rest.size()}));
    }
  }));
}

TEST_CASE("cleaning drops commands and what is invisible, and keeps the rest") {
  for (const auto& [bytes, text] : Variables{
           {"a\x1b[1;31mb\x1b[0Kc\x1b[?25l", "abc"},
           {"a\x1b]8;;https://example.org\x1b\\b\x1b]0;title\ac", "abc"},
           {"a\x1b(Bb\x1b", "ab"},
           {"a^[[0;1mb ^[[x ^", "ab ^[[x ^"},
           {"\ufeff\x1b[0ma\u200bb\u202ec\u0085\x7f\x01", "abc"},
           {"a\u00a0b\tc é ✓ 😀", "a b\tc é ✓ 😀"},
           {"a\xe2\x9c-\xff\xc0\x80\xed\xa0\x80z\xf0\x9f", "a-z"},
           {std::string("a\0\x1b\0[\0m\0b\0", 10), "ab"},
       }) {
    CHECK(clean(bytes) == text);
  }
}

}  // namespace
}  // namespace redherring
