// Stands in for malloc and mmap in a process whose memory is being metered, and counts the bytes
// that are asked of them. The allocator's own sizes would vary from run to run. No timed process
// loads this.

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstddef>
#include <cstdint>

#include <linux/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

extern "C" {
void* __libc_calloc(std::size_t count, std::size_t size);
void* __libc_memalign(std::size_t alignment, std::size_t size);
void* __libc_realloc(void* block, std::size_t size);
void __libc_free(void* block);
}

namespace {

std::atomic<std::int64_t> held = 0;
std::atomic<std::int64_t> peak = 0;

void grow(std::size_t bytes) {
  const std::int64_t now = held += static_cast<std::int64_t>(bytes);
  for (std::int64_t most = peak; now > most && !peak.compare_exchange_weak(most, now);) {
  }
}

void shrink(std::size_t bytes) { held -= static_cast<std::int64_t>(bytes); }

/// It lies just before each block.
struct alignas(std::max_align_t) Label {
  std::size_t size;
  std::size_t offset;  ///< Of the block, in what the allocator gave.
};

Label& label_of(void* block) { return static_cast<Label*>(block)[-1]; }
void* start_of(void* block) { return static_cast<char*>(block) - label_of(block).offset; }

/// A sum that overflows stays too large to allocate.
std::size_t padded(std::size_t size, std::size_t offset) { return std::max(size, size + offset); }

void* labelled(void* start, std::size_t size, std::size_t offset) {
  if (start == nullptr) return nullptr;
  void* block = static_cast<char*>(start) + offset;
  label_of(block) = {size, offset};
  grow(size);
  return block;
}

/// The addresses of the mappings that are counted. Any past this many are not.
std::array<std::atomic<long>, 65'536> mappings;

bool replace_mapping(long from, long to) {
  return std::ranges::any_of(mappings, [&](std::atomic<long>& place) {
    long expected = from;
    return place == from && place.compare_exchange_strong(expected, to);
  });
}

}  // namespace

extern "C" {

std::int64_t ladder_meter_held() { return held; }

/// The most that was held since the last call.
std::int64_t ladder_meter_take_peak() { return peak.exchange(held); }

void* memalign(std::size_t alignment, std::size_t size) noexcept {
  const std::size_t offset = std::max(alignment, sizeof(Label));
  return labelled(__libc_memalign(alignment, padded(size, offset)), size, offset);
}

void* malloc(std::size_t size) noexcept { return memalign(sizeof(Label), size); }
void* valloc(std::size_t size) noexcept { return memalign(getpagesize(), size); }
void* aligned_alloc(std::size_t alignment, std::size_t size) noexcept {
  return memalign(alignment, size);
}

int posix_memalign(void** block, std::size_t alignment, std::size_t size) noexcept {
  return (*block = memalign(alignment, size)) == nullptr ? ENOMEM : 0;
}

void* calloc(std::size_t count, std::size_t size) noexcept {
  if (__builtin_mul_overflow(count, size, &size)) size = SIZE_MAX;
  return labelled(__libc_calloc(1, padded(size, sizeof(Label))), size, sizeof(Label));
}

void* realloc(void* block, std::size_t size) noexcept {
  if (block == nullptr) return malloc(size);
  const Label before = label_of(block);
  void* start = __libc_realloc(start_of(block), padded(size, before.offset));
  if (start != nullptr) shrink(before.size);
  return labelled(start, size, before.offset);
}

void free(void* block) noexcept {
  if (block == nullptr) return;
  shrink(label_of(block).size);
  __libc_free(start_of(block));
}

std::size_t malloc_usable_size(void* block) noexcept {
  return block == nullptr ? 0 : label_of(block).size;
}

// A mapping that cannot be written, or that only reserves addresses, takes no memory.
void* mmap(void* place, std::size_t size, int protection, int flags, int file,
           off_t offset) noexcept {
  const long start = syscall(SYS_mmap, place, size, protection, flags, file, offset);
  if (start != -1 && (protection & PROT_WRITE) != 0 && (flags & (MAP_NORESERVE | MAP_FIXED)) == 0 &&
      replace_mapping(0, start))
    grow(size);
  return reinterpret_cast<void*>(start);  // NOLINT(performance-no-int-to-ptr)
}

[[gnu::alias("mmap")]] decltype(mmap) mmap64;

int munmap(void* start, std::size_t size) noexcept {
  if (start != nullptr && replace_mapping(reinterpret_cast<long>(start), 0)) shrink(size);
  return static_cast<int>(syscall(SYS_munmap, start, size));
}
}
