#include <cstring>

#include "bench/cli/commands.hpp"
#include "bench/system/start_up.hpp"
#include "datasets/input_error.hpp"

int main(int count, char** arguments) {
  try {
    ladder::settle_start_up();
    const ladder::Exit exit = ladder::run_command_line(count, arguments);
    if (std::fflush(stdout) != 0)
      throw ladder::InputError("cannot write the output: {}", std::strerror(errno));
    return static_cast<int>(exit);
  } catch (const std::bad_alloc&) {
    std::ignore =
        std::fputs("ladder: this needs more memory than the machine has to spare\n", stderr);
  } catch (const std::exception& error) {
    std::ignore = std::fprintf(stderr, "ladder: %s\n", error.what());
  }
  return static_cast<int>(ladder::Exit::bad_input);
}
