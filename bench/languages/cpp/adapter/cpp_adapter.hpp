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
    return json_string(answer);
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

/// All that is timed is here, and so is compiled with the solution.
template <class Container, class Function>
double timed_call(std::string& begin, std::string& end, Words& list, std::string* reply) {
  Given<Container> given{std::move(list)};
  const Clock clock;
  const auto found = Function()(begin, end, given.get());
  const double time = clock.stop();
  if (reply != nullptr) *reply += written(found) + ' ';
  list = std::move(given.list);
  return time;
}

template <class Container, class Function>
[[noreturn]] void serve_with() {
  loaded_bytes = since_start->held();
  serve_calls(timed_call<Container, Function>, std::is_same_v<Container, Words>);
}

template <class Container, class Class>
[[noreturn]] void serve(Prepared<Container, Class> solver) {
  loaded_bytes = since_start->held();
  serve_solver(solver, std::is_same_v<Container, Words>);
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
[[noreturn]] void serve_function(Function /*function*/) {
  if constexpr (Takes<Function, Words, allowed>) {
    serve_with<Words, Function>();
  } else if constexpr (Takes<Function, std::unordered_set<std::string>, allowed>) {
    serve_with<std::unordered_set<std::string>, Function>();
  } else {
    static_assert(Takes<Function, std::set<std::string>, allowed>,
                  "the function must be public, and take two strings and a vector, unordered_set "
                  "or set of strings");
    serve_with<std::set<std::string>, Function>();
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
