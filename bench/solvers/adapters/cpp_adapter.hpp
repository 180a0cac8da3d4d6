// The solver protocol, for a C++ solution. It goes between the prelude and the solution, so that
// the solution's macros cannot reach it.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include "heap_meter.hpp"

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

/// An answer as JSON with no spaces.
template <class Answer>
std::string written(const Answer& answer) {
  if constexpr (std::is_convertible_v<Answer, std::string_view>) {
    std::string text;
    for (const char byte : std::string_view(answer)) {
      const bool is_plain = static_cast<unsigned char>(byte) > ' ' && byte != '"' && byte != '\\';
      text += is_plain ? byte : '?';
    }
    return '"' + text + '"';
  } else if constexpr (std::is_convertible_v<Answer, long long>) {
    return std::to_string(static_cast<long long>(answer));
  } else if constexpr (requires { answer.has_value(); }) {
    return answer ? written(*answer) : "null";
  } else {
    std::string items;
    for (const auto& item : answer) items += (items.empty() ? "" : ",") + written(item);
    return '[' + items + ']';
  }
}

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

#ifndef LADDER_UNMETERED
      if (request == "meter") reply = solver.meter(ends);
#endif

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

template <class Function>
[[noreturn]] void serve_function(Function function) {
  if constexpr (Takes<Function, Words>) {
    serve(OneShot<Words, Function>{function, {}});
  } else if constexpr (Takes<Function, std::unordered_set<std::string>>) {
    serve(OneShot<std::unordered_set<std::string>, Function>{function, {}});
  } else {
    static_assert(
        Takes<Function, std::set<std::string>>,
        "the function must be public, and take two strings and a vector, unordered_set or "
        "set of strings");
    serve(OneShot<std::set<std::string>, Function>{function, {}});
  }
}

/// An object is made for each call, on the heap, since some hold large arrays.
template <class Class>
std::unique_ptr<Class> fresh() {
  return std::make_unique<Class>();
}

[[noreturn]] inline void serve_nothing() {
  serve_function([](const auto&... /*arguments*/) { return 0; });
}

}  // namespace ladder_adapter
