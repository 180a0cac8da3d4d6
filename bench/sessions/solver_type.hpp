#pragma once

#include <cstdint>

namespace ladder {

/// How a solver is called, which decides what can be measured of it.
enum class SolverType : std::uint8_t {
  prepared,    ///< It is made from a list, and then asked many queries. Ours all are.
  executable,  ///< The same, but with no adapter, so all is measured from outside its process.
  function,    ///< A judge's function, which is given the whole list with every query.
  program      ///< It is started anew for each list, and is timed from its start.
};

/// Whether each of its queries starts from the list again, so that it has no prepare of its own.
constexpr bool is_one_shot(SolverType type) {
  return type == SolverType::function || type == SolverType::program;
}

}  // namespace ladder
