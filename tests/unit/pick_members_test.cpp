#include "forge/http/pick_members.hpp"

#include <doctest/doctest.h>

#include "forge/github/webhook.hpp"

namespace redherring::picking {
namespace {

const Json wanted = Json::parse(R"({"id": 0, "text": 0, "steps": {"name": 0}, "owner": {"id": 0}})");

std::string picked(const std::string& text) {
  try {
    return to_text(pick_members(text, wanted));
  } catch (const PayloadError& error) {
    return error.what();
  }
}

std::string repeated(const std::string& text, int count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

TEST_CASE("only the wanted members are picked, each in its own place") {
  CHECK(picked(
            R"({"other": {"id": 1, "list": [{"id": 2}]}, "owner": {"text": "x", "id": -3}, "\u0069d": 4})") ==
        R"({"owner":{"id":-3},"id":4})");
  CHECK(picked(R"({"steps": [{"id": 1, "name": "a\n\u00e9"}, null, [{"name": true}], 1.5]})") ==
        R"({"steps":[{"name":"a\né"},null,[{"name":true}],1.5]})");
  CHECK(picked(R"({"id": {"id": 1}, "text": ["a"], "owner": 18446744073709551615})") ==
        R"({"id":{},"text":["a"],"owner":18446744073709551615})");
  CHECK(picked("\xef\xbb\xbf{\"id\": [1], \"id\": 2}\r\n") == R"({"id":2})");
}

TEST_CASE("what is skipped must be valid too") {
  for (const char* text :
       {"", "{", R"({"a": [1,]})", R"({"a": "\ud800"})", "{\"a\": \"\xff\"}", R"({"a": 1e999})", "{} {}"})
    CHECK_MESSAGE(picked(text).starts_with("it is not valid JSON, at byte "), std::string(text));
  CHECK(picked(R"({"a": ?})") == "it is not valid JSON, at byte 7");
  CHECK(picked("[]") == "it is not a JSON object");
  const auto nested = [](int depth) {
    return "{\"a\":" + repeated("[", depth - 1) + repeated("]", depth - 1) + "}";
  };
  CHECK(picked(nested(100)) == "{}");
  CHECK(picked(nested(101)) == "its JSON is nested more than 100 deep");
}

TEST_CASE("a long string or list is cut, and what follows it is still picked") {
  const std::string longest = repeated("\xf0\x9f\x90\x9f", 65'536);
  CHECK(pick_members(R"({"text": ")" + longest + "more\"}", wanted)["text"] == longest);

  const Json full = pick_members(
      R"({"steps": [)" + repeated("0,", 200'000) + R"(0], "owner": {"id": 7}, "text": "whole"})", wanted);
  CHECK(full["steps"].size() > 100'000);
  CHECK(full["steps"].size() < 110'000);
  CHECK(full["owner"]["id"] == 7);
  CHECK(full["text"] == "whole");
}

TEST_CASE("deliveries that differ only in what is left out stay two") {
  const std::string first = condense_github_delivery(R"({"action": "suspend", "at": "noon"})");
  CHECK(first.find("noon") == std::string::npos);
  CHECK(first != condense_github_delivery(R"({"action": "suspend", "at": "dusk"})"));
}

}  // namespace
}  // namespace redherring::picking
