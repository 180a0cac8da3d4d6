#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace ladder {

struct TestCase {
  std::string name;
  enum Result : std::uint8_t { passed, failure, error, skipped } result = passed;
  std::string message;
  std::string text;
  double seconds = 0;
};

/// One test suite, named after the command.
std::string junit_xml(std::string_view command, const std::vector<TestCase>& tests);

}  // namespace ladder
