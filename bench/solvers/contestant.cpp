#include "bench/solvers/contestant.hpp"

#include <fmt/format.h>

namespace ladder {

Outcome too_large(std::uint64_t needed_bytes, std::uint64_t limit_bytes) {
  return {Status::memory,
          fmt::format("would need about {} MiB; the limit is {} MiB",
                      (needed_bytes + mebibyte - 1) / mebibyte, limit_bytes / mebibyte)};
}

}  // namespace ladder
