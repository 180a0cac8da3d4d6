#include "algorithms/core/resources.hpp"

#include <unistd.h>

namespace ladder {

std::uint64_t physical_memory() {
  static const auto bytes = static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES)) *
                            static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE));
  return bytes;
}

void Resources::require(std::uint64_t bytes) const {
  if (bytes > memory_bytes) throw WouldNotFit(bytes);
}

}  // namespace ladder
