#include "algorithms/core/flat.hpp"

#include <sys/mman.h>

namespace ladder {

void advise_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) noexcept {
#ifdef MADV_HUGEPAGE
  ::madvise(start, bytes, MADV_HUGEPAGE);  // Only advice: a refusal changes nothing but speed.
#endif
}

}  // namespace ladder
