// Answers the requests in sessions/adapter.hpp in C++. Users' solutions and ladder-worker share it.
#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

namespace ladder_adapter {

using Words = std::vector<std::string>;
using Lengths = std::vector<long long>;

/// Counts from when it is made. It is only on in a process that has the heap meter loaded.
class Meter {
 public:
  Meter() { take_peak(); }

  [[nodiscard]] std::int64_t held() const { return read("ladder_meter_held") - start_; }

  /// `earlier` bytes were held all along.
  [[nodiscard]] std::string fields(std::int64_t earlier) const {
    const std::int64_t bytes = earlier + held();
    const std::int64_t peak = earlier + take_peak() - start_;
    if (start_ == 0) return {};
    return "bytes=" + std::to_string(bytes) + " peak_bytes=" + std::to_string(peak);
  }

 private:
  static std::int64_t take_peak() { return read("ladder_meter_take_peak"); }

  static std::int64_t read(const char* name) {
    const auto function = reinterpret_cast<std::int64_t (*)()>(dlsym(RTLD_DEFAULT, name));
    return function == nullptr ? 0 : function();
  }

  std::int64_t start_ = read("ladder_meter_held");
};

inline FILE* requests;
inline FILE* replies;

/// What the solution's global variables allocated.
inline std::int64_t loaded_bytes;

/// Moves the protocol to private descriptors, so that the solver may print and read freely.
inline void take_streams() {
  requests = fdopen(dup(STDIN_FILENO), "r");
  replies = fdopen(dup(STDOUT_FILENO), "w");
  const int nowhere = open("/dev/null", O_RDWR);
  dup2(nowhere, STDIN_FILENO);
  dup2(nowhere, STDOUT_FILENO);
}

inline bool has_purpose(std::string_view wanted) {
  const char* purpose = std::getenv("LADDER_PURPOSE");
  return purpose != nullptr && purpose == wanted;
}

/// Times one call, or marks it for Callgrind to count.
class Clock {
 public:
  Clock() {
    if (uid_t id = 0; is_counted_) {
      getresuid(&id, &id, &id);
    } else {
      start_ = std::chrono::steady_clock::now();
    }
  }

  /// In nanoseconds.
  [[nodiscard]] double stop() const {
    if (gid_t id = 0; is_counted_) return getresgid(&id, &id, &id);
    return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start_)
        .count();
  }

 private:
  bool is_counted_ = has_purpose("count");
  std::chrono::steady_clock::time_point start_;
};

/// Calls `step(index)` so many times, and returns the nanoseconds that took.
struct PlainLoop {
  template <class Step>
  double operator()(std::size_t steps, Step step) const {
    const Clock clock;
    for (std::size_t index = 0; index < steps; ++index) step(index);
    return clock.stop();
  }
};

inline std::string time_field(const std::string& phase, double nanoseconds) {
  return ' ' + phase + "_ns=" + std::to_string(static_cast<long long>(nanoseconds));
}

inline std::string spaced(const Lengths& lengths) {
  std::string text;
  for (const long long length : lengths) text.append(std::to_string(length)).push_back(' ');
  return text;
}

/// With no spaces.
inline std::string json_string(std::string_view text) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string json = "\"";
  for (const unsigned char byte : text) {
    if (byte > ' ' && byte != '"' && byte != '\\') {
      json += static_cast<char>(byte);
    } else {
      json += std::string("\\u00") + digits[byte / 16] + digits[byte % 16];
    }
  }
  return json + '"';
}

/// The reply to `counters`. `read` is called only if it gives names with numbers.
template <class Read, class... Object>
std::string counters_reply(Read read, Object&... object) {
  std::string pairs;
  if constexpr (requires {
                  std::string(read(object...).begin()->first);
                  static_cast<long long>(read(object...).begin()->second);
                }) {
    for (const auto& counter : read(object...)) {
      const std::string total = std::to_string(static_cast<long long>(counter.second));
      pairs += pairs.empty() ? "[" : ",[";
      pairs += json_string(std::string(counter.first)) + ',' + json_string(total) + ']';
    }
  }
  return '[' + pairs + ']';
}

inline constexpr auto counters_of = [](auto& object) -> decltype(object.counters()) {
  return object.counters();
};

/// Null unless the solution has `counters()`, other than in a prepared solver.
inline std::string (*own_counters)();

/// Every solver starts from a list of strings. One that takes a set has that made when it is
/// asked for, and so in its own time and memory.
template <class Container>
struct Given {
  Words list;
  std::optional<Container> set{};

  Container& get() {
    if constexpr (std::is_same_v<Container, Words>) {
      return list;
    } else {
      return set.emplace(list.begin(), list.end());
    }
  }
  void drop_set() { set.reset(); }
};

/// A class that is made from the list, which outlives it, and then asked for lengths.
template <class Container, class Class, class Loop = PlainLoop>
struct Prepared {
  Given<Container> words;
  std::unique_ptr<Class> solver;

  void load(const Words& list) { words = {list}; }

  double build() {
    return PlainLoop()(1, [&](std::size_t) { solver = std::make_unique<Class>(words.get()); });
  }

  std::string prepare(Words ends) {
    Lengths lengths(ends.size() / 2);
    // Nothing comes between a prepare and its first query, as in the call of a judge's function.
    const double prepare_ns = build();
    const double query_ns = ask(PlainLoop(), ends, lengths);
    return spaced(lengths) + time_field("prepare", prepare_ns) + time_field("query", query_ns);
  }

  std::string drop() {
    return "ok" + time_field("prepare", PlainLoop()(1, [&](std::size_t) {
                               solver.reset();
                               words.drop_set();
                             }));
  }

  std::string answer(Words ends) {
    Lengths lengths(ends.size() / 2);
    const double query_ns = ask(Loop(), ends, lengths);
    return spaced(lengths) + time_field("query", query_ns);
  }

  std::string meter(Words ends) {
    const Meter heap;
    build();
    for (std::size_t at = 0; at < ends.size(); at += 2)
      std::ignore = solver->length(ends[at], ends[at + 1]);
    return heap.fields(loaded_bytes);
  }

  double ask(auto loop, Words& ends, Lengths& lengths) {
    return loop(lengths.size(), [&](std::size_t at) {
      lengths[at] = solver->length(ends[2 * at], ends[(2 * at) + 1]);
    });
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

/// `reply_to(request, fields)` is called for each request, and returns its reply.
template <class Replier>
[[noreturn]] void serve_requests(Replier reply_to) {
  constexpr int out_of_memory = 97;
  std::string reply = "ladder-adapter 1";
  char* line = nullptr;
  std::size_t room = 0;
  try {
    while (std::fprintf(replies, "%s\n", reply.c_str()) > 0 && std::fflush(replies) == 0 &&
           getline(&line, &room, requests) > 0) {
      Words fields = split(line);
      const std::string request = fields.front();
      fields.erase(fields.begin());
      reply = reply_to(request, fields);
    }
  } catch (const std::bad_alloc&) {
    _exit(out_of_memory);
  }
  _exit(0);
}

template <class Solver>
[[noreturn]] void serve_solver(Solver& solver, bool takes_a_list) {
  serve_requests([&](const std::string& request, Words& fields) -> std::string {
    if (request == "answer") return solver.answer(fields);
    if (request == "meter") return solver.meter(fields);
    if (request == "holder") return takes_a_list ? "list" : "set";
    if (request == "counters" && own_counters != nullptr) return own_counters();
    if constexpr (requires { solver.drop(); }) {
      if (request == "prepare") return solver.prepare(fields);
      if (request == "drop") return solver.drop();
      if (request == "counters") return counters_reply(counters_of, *solver.solver);
    }
    if (request == "words") solver.load(std::move(fields));
    return "ok";
  });
}

/// One call of a judge's function. It adds the answer to any reply, and returns the nanoseconds.
using Call = double (*)(std::string& begin, std::string& end, Words& list, std::string* reply);

/// In cpp_one_shot.cpp.
[[noreturn]] void serve_calls(Call call, bool takes_a_list);

}  // namespace ladder_adapter
