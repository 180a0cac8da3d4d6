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
#include <memory>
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

#include "heap_meter.hpp"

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

using Words = std::vector<std::string>;
using Clock = std::chrono::steady_clock;
using ladder::HeapMeter;

inline std::string time_field(Clock::duration time) {
  return "ns=" + std::to_string(std::chrono::nanoseconds(time).count());
}

inline std::string written(long long length) { return std::to_string(length); }

/// A judge's function, which gets a copy of the list with every query.
template <class Container, class Function>
struct OneShot {
  Function solve;
  Words words;

  void load(Words list) { words = std::move(list); }
  std::string prepare() { return "ok"; }

  std::string answer(Words ends) {
    std::string reply;
    Clock::duration time{};
    for (std::size_t at = 0; at < ends.size(); at += 2) {
      Container list(words.begin(), words.end());
      const auto start = Clock::now();
      const auto found = solve(ends[at], ends[at + 1], list);
      time += Clock::now() - start;
      reply += written(found) + ' ';
    }
    return reply + time_field(time);
  }

  std::string meter(Words ends) {
    std::vector<Container> lists(ends.size() / 2, Container(words.begin(), words.end()));
    const HeapMeter heap(UINT64_MAX / 2);
    for (std::size_t at = 0; at < ends.size(); at += 2)
      solve(ends[at], ends[at + 1], lists[at / 2]);
    return "peak_bytes=" + std::to_string(HeapMeter::peak_bytes());
  }
};

/// A class that is made from the list, which outlives it, and then asked for lengths.
template <class Container, class Class>
struct Prepared {
  Container words;
  std::unique_ptr<Class> solver;

  void load(Words list) {
    solver.reset();
    words = Container(list.begin(), list.end());
  }

  std::string prepare() {
    const auto start = Clock::now();
    solver = std::make_unique<Class>(words);
    return "ok " + time_field(Clock::now() - start);
  }

  std::string answer(Words ends) {
    std::vector<long long> lengths(ends.size() / 2);
    const auto start = Clock::now();
    for (std::size_t at = 0; at < ends.size(); at += 2)
      lengths[at / 2] = solver->length(ends[at], ends[at + 1]);
    const auto time = Clock::now() - start;
    std::string reply;
    for (const long long length : lengths) reply += written(length) + ' ';
    return reply + time_field(time);
  }

  std::string meter(Words ends) {
    const HeapMeter heap(UINT64_MAX / 2);
    solver = std::make_unique<Class>(words);
    const std::uint64_t bytes = HeapMeter::bytes();
    for (std::size_t at = 0; at < ends.size(); at += 2)
      std::ignore = solver->length(ends[at], ends[at + 1]);
    const std::uint64_t peak = HeapMeter::peak_bytes();
    return "bytes=" + std::to_string(bytes) + " peak_bytes=" + std::to_string(peak);
  }
};

inline Words split(std::string_view line) {
  Words fields;
  while (!line.empty()) {
    fields.emplace_back(line.substr(0, line.find_first_of(" \n")));
    line.remove_prefix(std::min(fields.back().size() + 1, line.size()));
  }
  return fields;
}

template <class Solver>
[[noreturn]] void serve(Solver solver) {
  constexpr int out_of_memory = 97;
  std::string reply = "ladder-protocol 2";
  Words ends;
  char* line = nullptr;
  std::size_t room = 0;
  try {
    while (std::fprintf(replies, "%s\n", reply.c_str()) > 0 && std::fflush(replies) == 0 &&
           getline(&line, &room, requests) > 0) {
      Words fields = split(line);
      const std::string request = fields.front();
      fields.erase(fields.begin());
      reply = "ok";
      if (request == "prepare") reply = solver.prepare();
      if (request == "answer") reply = solver.answer(ends);
      if (request == "meter") reply = solver.meter(ends);
      if (request == "queries") {
        ends = std::move(fields);
      } else if (request == "words") {
        solver.load(std::move(fields));
      }
    }
  } catch (const std::bad_alloc&) {
    _exit(out_of_memory);
  }
  _exit(0);
}

template <class Class>
[[noreturn]] void serve_prepared() {
  if constexpr (std::is_constructible_v<Class, Words&>) {
    serve(Prepared<Words, Class>{});
  } else if constexpr (std::is_constructible_v<Class, std::unordered_set<std::string>&>) {
    serve(Prepared<std::unordered_set<std::string>, Class>{});
  } else {
    static_assert(std::is_constructible_v<Class, std::set<std::string>&>,
                  "Solver needs a public constructor that takes a vector, unordered_set or set of "
                  "strings");
    serve(Prepared<std::set<std::string>, Class>{});
  }
}

template <class Function, class Container>
concept Takes = std::is_invocable_v<Function, std::string&, std::string&, Container&>;

/// Serves the first function that takes the words in any of the three containers.
template <class Function, class... Others>
[[noreturn]] void serve_first(Function function, Others... others) {
  if constexpr (Takes<Function, Words>) {
    serve(OneShot<Words, Function>{function, {}});
  } else if constexpr (Takes<Function, std::unordered_set<std::string>>) {
    serve(OneShot<std::unordered_set<std::string>, Function>{function, {}});
  } else if constexpr (Takes<Function, std::set<std::string>>) {
    serve(OneShot<std::set<std::string>, Function>{function, {}});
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
        auto&... arguments) -> decltype(std::declval<Class&>().LADDER_ENTRY(arguments...)) {
  return std::make_unique<Class>()->LADDER_ENTRY(arguments...);
};

}  // namespace ladder_adapter

using namespace std;  // NOLINT(google-build-using-namespace,google-global-names-in-headers)
