#include <doctest/doctest.h>

#include "model/diagnosis.hpp"
#include "read/bytes/line_splitter.hpp"
#include "read/output/hosts.hpp"
#include "read/output/message.hpp"
#include "util/text.hpp"
#include "util/time.hpp"

namespace redherring {
namespace {

std::vector<LogLine> lines_of(std::string_view bytes) {
  std::vector<LogLine> lines;
  LineSplitter splitter([&](std::int64_t number, std::string_view text) {
    lines.push_back({number, std::string(text)});
  });
  splitter.feed(bytes);
  splitter.finish();
  return lines;
}

TEST_CASE("a redrawn line keeps its number, and a long one is cut") {
  CHECK(lines_of("a\r\n10%\r90%\nb") == std::vector<LogLine>{{1, "a"}, {2, "10%"}, {2, "90%"}, {3, "b"}});
  CHECK(lines_of(std::string(100'000, 'x') + "\nb") ==
        std::vector<LogLine>{{1, std::string(max_line_bytes, 'x')}, {2, "b"}});
}

TEST_CASE("a token is redacted before a long line is cut") {
  CHECK_FALSE(contains(quote(std::string(990, 'x') + " ghp_" + std::string(36, 'Q')), "QQ"));
}

TEST_CASE("hosts are found in the prefixes of MPI, and nothing else is taken for one") {
  for (const std::string text :
       {"[1786081001.2] [node-3:3127 :0] sock.c:139 UCX ERROR",
        "[node-3:03127] *** Process received signal ***", "[proxy:0:1@node-3] HYD_pmcd_pmip_control_cmd_cb",
        "=   PID 3127 RUNNING AT node-3", "srun: error: node-3: task 2: Killed",
        "  Remote daemon: [[4130,0],14] on node node-3"}) {
    CHECK(hosts_named_in(text) == std::vector<std::string>{"node-3"});
  }
  for (const std::string text :
       {"[solver.cpp:120] done", "[12:30:01] done", "[ERROR:12] x", "[mlx_create_qp:679] failed",
        "  HNP daemon   : [[4130,0],0] on node login1"}) {
    CHECK(hosts_named_in(text).empty());
  }
}

TEST_CASE("times are RFC 3339") {
  CHECK(format_time(parse_time("2026-08-07T07:36:09.771+02:00").value_or(Time())) == "2026-08-07T05:36:09Z");
  CHECK_FALSE(parse_time("2026-08-07T05:36:09"));
  CHECK_FALSE(parse_time("2026-02-30T05:36:09Z"));
}

}  // namespace
}  // namespace redherring
