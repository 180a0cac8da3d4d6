#include "bench/system/janitor.hpp"

#include <sys/wait.h>

namespace ladder {

Janitor::Janitor(const std::function<void()>& clean_up) : pid_(checked(::fork(), "fork")) {
  if (pid_ != 0) return;
  ::setsid();  // Out of the reach of Ctrl-C.
  ::dup2(lifeline_.reader.get(), STDIN_FILENO);
  ::closefrom(STDIN_FILENO + 1);
  char nothing = 0;
  while (::read(STDIN_FILENO, &nothing, 1) < 0 && errno == EINTR) {
  }
  clean_up();
  ::_exit(0);
}

Janitor::~Janitor() {
  lifeline_.writer.close();
  ::waitpid(pid_, nullptr, 0);
}

}  // namespace ladder
