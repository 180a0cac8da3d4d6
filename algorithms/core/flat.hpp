// A vector for big tables: growing it leaves new elements uninitialised, and it asks for huge
// pages, without which a random read costs a page-table walk as well as a cache miss.
#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace ladder {

void advise_huge_pages(void* start, std::size_t bytes) noexcept;

template <class T>
struct FlatAllocator {
  using value_type = T;
  static constexpr std::size_t huge_page = std::size_t{2} << 20U;

  FlatAllocator() = default;
  template <class Other>
  explicit FlatAllocator(const FlatAllocator<Other>& /*other*/) {}

  T* allocate(std::size_t count) {
    const std::size_t bytes = count * sizeof(T);
    if (bytes < huge_page) return static_cast<T*>(::operator new(bytes));
    void* start = ::operator new(bytes, std::align_val_t{huge_page});
    advise_huge_pages(start, bytes);
    return static_cast<T*>(start);
  }

  void deallocate(T* start, std::size_t count) noexcept {
    if (count * sizeof(T) < huge_page) {
      ::operator delete(start);
    } else {
      ::operator delete(start, std::align_val_t{huge_page});
    }
  }

  template <class Element>
  void construct(Element* place) noexcept {
    ::new (static_cast<void*>(place)) Element;
  }

  bool operator==(const FlatAllocator&) const = default;
};

template <class T>
using Flat = std::vector<T, FlatAllocator<T>>;

}  // namespace ladder
