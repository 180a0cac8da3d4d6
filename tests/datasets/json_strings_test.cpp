#include "datasets/json_strings.hpp"

#include "tests/testing.hpp"

namespace ladder {
namespace {

TEST_CASE("only JSON of the right shape gives strings") {
  CHECK(json_strings(R"(["a","\u00e9"])") == Words{"a", "é"});
  CHECK(json_string_lists(R"([["a"],[]])") == std::vector<Words>{{"a"}, {}});
  for (const char* text : {"", "[", "3", R"(["a",1])", R"([["a",["b"]]])", R"({"a":"b"})"}) {
    CAPTURE(text);
    CHECK_FALSE(json_strings(text));
    CHECK_FALSE(json_string_lists(text));
  }
}

TEST_CASE("a very deep answer is refused without overflowing the stack") {
  std::string text;
  for (int depth = 0; depth < 100'000; ++depth) text += R"({"a":)";
  text += '0';
  for (int depth = 0; depth < 100'000; ++depth) text += R"(,"b":0})";
  CHECK_FALSE(json_strings(text));
}

}  // namespace
}  // namespace ladder
