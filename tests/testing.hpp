// Catch2, in version 2 or 3, and the little that all tests share.
#pragma once

#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
using Catch::Approx;
#else
#include <catch2/catch.hpp>
#endif

#include <filesystem>
#include <optional>
#include <string>

#include "datasets/input_error.hpp"

namespace ladder {

inline auto has(const std::string& part) {
#if __has_include(<catch2/catch_all.hpp>)
  return Catch::Matchers::ContainsSubstring(part);
#else
  return Catch::Matchers::Contains(part);
#endif
}

/// The message of the InputError that the action throws.
std::string refusal(auto action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(nothing was refused)";
}

/// The value, or a failed test.
template <class Value>
Value present(const std::optional<Value>& value) {
  if (!value) throw std::logic_error("expected a value");
  return *value;
}

inline std::filesystem::path test_file(const std::string& name) {
  return std::filesystem::path(LADDER_TESTS) / name;
}

inline const std::vector<std::string> classic_words{"hot", "dot", "dog", "lot", "log", "cog"};

}  // namespace ladder
