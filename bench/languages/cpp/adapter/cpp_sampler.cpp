// Linked into a C++ solution for `profile`. At each tick of the profiling timer, it appends the
// stack's addresses to a file in LADDER_SAMPLES.

#include <array>
#include <csignal>
#include <cstdlib>
#include <string>

#include <execinfo.h>
#include <fcntl.h>
#include <sys/time.h>
#include <unistd.h>

namespace {

int samples = -1;

void take_sample(int /*signal*/) {
  std::array<void*, 64> stack{};  // As in languages/cpp_samples.cpp.
  backtrace(stack.data(), stack.size());
  if (write(samples, &stack, sizeof stack) < 0) _exit(1);
}

[[gnu::constructor(102)]] void start_sampling() {
  const char* folder = std::getenv("LADDER_SAMPLES");
  if (folder == nullptr) return;
  samples = open((folder + ('/' + std::to_string(getpid()))).c_str(), O_WRONLY | O_CREAT, 0600);
  // The first call loads the unwinder, which a signal handler must not do.
  void* frame = nullptr;
  backtrace(&frame, 1);
  if (std::signal(SIGPROF, take_sample) == SIG_ERR) _exit(1);
  const itimerval each_millisecond{{0, 1000}, {0, 1000}};
  setitimer(ITIMER_PROF, &each_millisecond, nullptr);
}

}  // namespace
