#include <stdexcept>
#include <string>

#include "algorithms/core/solver_kind.hpp"

namespace ladder {

std::unique_ptr<Solver> make_solver(std::string_view name, const Dictionary& dictionary) {
  for (const SolverKind& kind : library_solvers()) {
    if (kind.name == name) return kind.prepare(dictionary, {}, nullptr);
  }
  std::string message = "no solver is called \"" + std::string(name) + "\"; the solvers are";
  for (const SolverKind& kind : library_solvers()) message.append(" ").append(kind.name);
  throw std::invalid_argument(message);
}

}  // namespace ladder
