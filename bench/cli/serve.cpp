#include "bench/solvers/serve.hpp"

#include "bench/cli/commands.hpp"
#include "bench/solvers/built_in.hpp"
#include "bench/system/child.hpp"

namespace ladder {

Exit run(const ServeCommand& command) {
  try {
    serve(find_solver(command.solver),
          {.purpose = command.timed ? Purpose::time : Purpose::check,
           .limits = {.memory_bytes = command.memory_limit_mib * mebibyte},
           .threads = command.threads});
  } catch (const std::bad_alloc&) {
    ::_exit(Child::out_of_memory);
  }
  return Exit::fine;
}

}  // namespace ladder
