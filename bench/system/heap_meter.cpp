// Replaces operator new, in this program and in users' C++ solvers. With no meter alive it is
// malloc behind one untaken branch. With one, a block ends with the size that was asked for, since
// the allocator's own sizes vary from run to run.

#include "heap_meter.hpp"

#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <new>

#include <malloc.h>

namespace ladder {
namespace {

bool metering = false;
std::uint64_t limit = 0;
std::atomic<std::uint64_t> held = 0;
std::atomic<std::uint64_t> peak = 0;

/// The seal tells a metered block from one that was allocated earlier.
struct Trailer {
  std::size_t size = 0;
  std::uintptr_t seal = 0;
};

std::uintptr_t seal_of(void* block, std::size_t size) {
  return ~reinterpret_cast<std::uintptr_t>(block) ^ size;
}

void* trailer_of(void* block) {
  return static_cast<char*>(block) + ::malloc_usable_size(block) - sizeof(Trailer);
}

void* obtain(std::size_t size, std::size_t alignment) {
  if (alignment <= alignof(std::max_align_t)) return std::malloc(size);
  void* block = nullptr;
  return ::posix_memalign(&block, alignment, size) == 0 ? block : nullptr;
}

void* try_allocate(std::size_t size, std::size_t alignment = 1) noexcept {
  if (!metering) [[likely]]
    return obtain(size, alignment);
  if (size > limit || held + size > limit) return nullptr;
  void* block = obtain(size + sizeof(Trailer), alignment);
  if (block == nullptr) return nullptr;
  const Trailer trailer{size, seal_of(block, size)};
  std::memcpy(trailer_of(block), &trailer, sizeof trailer);
  const std::uint64_t now = held += size;
  for (std::uint64_t most = peak; now > most && !peak.compare_exchange_weak(most, now);) {
  }
  return block;
}

void* allocate(std::size_t size, std::size_t alignment = 1) {
  void* block = try_allocate(size, alignment);
  if (block == nullptr) throw std::bad_alloc();
  return block;
}

void release(void* block) noexcept {
  if (metering && ::malloc_usable_size(block) >= sizeof(Trailer)) [[unlikely]] {
    Trailer trailer;
    std::memcpy(&trailer, trailer_of(block), sizeof trailer);
    if (trailer.seal == seal_of(block, trailer.size)) {
      held -= trailer.size;
      ::explicit_bzero(trailer_of(block), sizeof trailer);
    }
  }
  std::free(block);
}

}  // namespace

HeapMeter::HeapMeter(std::uint64_t limit_bytes) {
  limit = limit_bytes;
  held = peak = 0;
  metering = true;
}

HeapMeter::~HeapMeter() { metering = false; }
std::uint64_t HeapMeter::bytes() { return held; }
std::uint64_t HeapMeter::peak_bytes() { return peak; }

}  // namespace ladder

using std::align_val_t, std::nothrow_t, std::size_t;

void* operator new(size_t size) { return ladder::allocate(size); }
void* operator new[](size_t size) { return ladder::allocate(size); }
void* operator new(size_t size, align_val_t to) {
  return ladder::allocate(size, static_cast<size_t>(to));
}
void* operator new(size_t size, const nothrow_t& /*tag*/) noexcept {
  return ladder::try_allocate(size);
}
void* operator new[](size_t size, const nothrow_t& /*tag*/) noexcept {
  return ladder::try_allocate(size);
}
void operator delete(void* block) noexcept { ladder::release(block); }
void operator delete[](void* block) noexcept { ladder::release(block); }
void operator delete(void* block, size_t /*size*/) noexcept { ladder::release(block); }
void operator delete[](void* block, size_t /*size*/) noexcept { ladder::release(block); }
void operator delete(void* block, align_val_t /*to*/) noexcept { ladder::release(block); }
void operator delete(void* block, size_t /*size*/, align_val_t /*to*/) noexcept {
  ladder::release(block);
}
