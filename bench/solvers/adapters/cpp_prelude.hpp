// Goes above a judge-style C++ solution: what the judge has in scope, and the solver protocol.
// All of it comes first, so that the solution's macros cannot reach it.
#pragma once

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif

#include <fcntl.h>
#include <unistd.h>

class Solution;

namespace ladder_adapter {

inline FILE* requests;
inline FILE* replies;

// The protocol moves to private descriptors before any of the solution's code runs.
[[gnu::constructor(101)]] inline void take_streams() {
  requests = fdopen(dup(STDIN_FILENO), "r");
  replies = fdopen(dup(STDOUT_FILENO), "w");
  const int nowhere = open("/dev/null", O_RDWR);
  dup2(nowhere, STDIN_FILENO);
  dup2(nowhere, STDOUT_FILENO);
}

template <class Function, class Container>
concept Takes = std::is_invocable_v<Function, std::string&, std::string&, Container&>;

template <class Container, class Function>
[[noreturn]] void serve(Function solve) {
  constexpr int out_of_memory = 97;
  std::ignore = std::fputs("ladder-protocol 1\n", replies);
  char* line = nullptr;
  for (std::size_t capacity = 0;
       std::fflush(replies) == 0 && getline(&line, &capacity, requests) > 0;) {
    std::istringstream fields(line);
    std::string begin;
    std::string end;
    fields >> begin >> end;
    Container words{std::istream_iterator<std::string>(fields),
                    std::istream_iterator<std::string>()};
    try {
      const auto start = std::chrono::steady_clock::now();
      const long long length = solve(begin, end, words);
      const std::chrono::nanoseconds elapsed = std::chrono::steady_clock::now() - start;
      std::ignore =
          std::fprintf(replies, "%lld %lld\n", length, static_cast<long long>(elapsed.count()));
    } catch (const std::bad_alloc&) {
      _exit(out_of_memory);
    }
  }
  _exit(0);
}

/// Serves the first function that takes the words in any of the three containers.
template <class Function, class... Others>
[[noreturn]] void serve_first(Function function, Others... others) {
  if constexpr (Takes<Function, std::vector<std::string>>) {
    serve<std::vector<std::string>>(function);
  } else if constexpr (Takes<Function, std::unordered_set<std::string>>) {
    serve<std::unordered_set<std::string>>(function);
  } else if constexpr (Takes<Function, std::set<std::string>>) {
    serve<std::set<std::string>>(function);
  } else {
    static_assert(sizeof...(others) > 0,
                  "found no public ladderLength(begin, end, words), in a class Solution or free, "
                  "that takes a vector, unordered_set or set of strings");
    if constexpr (sizeof...(others) > 0) serve_first(others...);
  }
}

// A Solution is made for each case, on the heap, since some hold large arrays.
inline constexpr auto method =
    []<class Class = Solution>(
        auto&... arguments) -> decltype(std::declval<Class&>().ladderLength(arguments...)) {
  return std::make_unique<Class>()->ladderLength(arguments...);
};

}  // namespace ladder_adapter

using namespace std;  // NOLINT(google-build-using-namespace,google-global-names-in-headers)
