#include "bench/report/junit.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

namespace ladder {

std::string junit_xml(std::string_view command, const std::vector<TestCase>& tests) {
  constexpr std::array elements{"system-out", "failure", "error", "skipped"};
  pugi::xml_document document;
  pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
  suite.append_attribute("name") = fmt::format("ladder {}", command).c_str();
  suite.append_attribute("tests") = tests.size();
  suite.append_attribute("failures") =
      std::ranges::count(tests, TestCase::failure, &TestCase::result);
  suite.append_attribute("errors") = std::ranges::count(tests, TestCase::error, &TestCase::result);
  suite.append_attribute("skipped") =
      std::ranges::count(tests, TestCase::skipped, &TestCase::result);
  for (const TestCase& test : tests) {
    pugi::xml_node row = suite.append_child("testcase");
    row.append_attribute("classname") = fmt::format("ladder.{}", command).c_str();
    row.append_attribute("name") = test.name.c_str();
    row.append_attribute("time") = fmt::format("{:.3f}", test.seconds).c_str();
    if (test.result == TestCase::passed && test.text.empty()) continue;
    pugi::xml_node node = row.append_child(elements.at(test.result));
    if (test.result != TestCase::passed) node.append_attribute("message") = test.message.c_str();
    node.text() = test.text.c_str();
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace ladder
