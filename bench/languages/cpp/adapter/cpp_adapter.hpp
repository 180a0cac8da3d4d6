// Joins a C++ solution to the protocol. It goes between the prelude and the solution, so that the
// solution's macros cannot reach it.
#pragma once

#include "cpp_server.hpp"

namespace ladder_adapter {

inline const Meter* since_start;

// This runs before any of the solution's code.
[[gnu::constructor(101)]] inline void start_up() {
  take_streams();
  static const Meter meter;
  since_start = &meter;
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
  std::string drop() { return "ok"; }

  std::string answer(Words ends) {
    std::string reply;
    double time = 0;
    for (std::size_t at = 0; at < ends.size(); at += 2) {
      Given<Container> given{words};
      const Clock clock;
      const auto found = solve(ends[at], ends[at + 1], given.get());
      time += clock.stop();
      reply += written(found) + ' ';
    }
    return reply + time_field("query", time);
  }

  std::string meter(Words ends) {
    std::vector<Given<Container>> lists(ends.size() / 2, {words});
    const Meter heap;
    for (std::size_t at = 0; at < ends.size(); at += 2) {
      solve(ends[at], ends[at + 1], lists[at / 2].get());
      lists[at / 2].drop_set();
    }
    return heap.fields(loaded_bytes);
  }
};

template <template <class...> class Kind, class Container, class... Rest>
[[noreturn]] void serve(Kind<Container, Rest...> solver) {
  loaded_bytes = since_start->held();
  serve_requests([&](const std::string& request, auto&... fields) -> std::string {
    if (request == "holder") return std::is_same_v<Container, Words> ? "list" : "set";
    return usual_reply(solver, request, fields...);
  });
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

/// What the task allows the words to be.
enum class Holder : std::uint8_t { any, list, set };

template <class Function, class Container, Holder allowed>
concept Takes = allowed != (std::is_same_v<Container, Words> ? Holder::set : Holder::list) &&
                std::is_invocable_v<Function, std::string&, std::string&, Container&>;

template <Holder allowed, class Function>
[[noreturn]] void serve_function(Function function) {
  if constexpr (Takes<Function, Words, allowed>) {
    serve(OneShot<Words, Function>{function, {}});
  } else if constexpr (Takes<Function, std::unordered_set<std::string>, allowed>) {
    serve(OneShot<std::unordered_set<std::string>, Function>{function, {}});
  } else {
    static_assert(Takes<Function, std::set<std::string>, allowed>,
                  "the function must be public, and take two strings and a vector, unordered_set "
                  "or set of strings");
    serve(OneShot<std::set<std::string>, Function>{function, {}});
  }
}

/// An object is made for each call, on the heap, since some hold large arrays.
template <class Class>
std::unique_ptr<Class> fresh() {
  return std::make_unique<Class>();
}

[[noreturn]] inline void serve_nothing() {
  serve_function<Holder::any>([](const auto&... /*arguments*/) { return 0; });
}

}  // namespace ladder_adapter
