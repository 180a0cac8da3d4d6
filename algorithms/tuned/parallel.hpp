#pragma once

#include <functional>
#include <span>

namespace ladder {

/// Calls `task(i)` for each i below `count`, on so many threads including this one.
void for_each_in_parallel(std::size_t count, std::size_t threads,
                          const std::function<void(std::size_t)>& task);

/// The places from `first` up to, but not including, `last`.
struct Slice {
  std::size_t first;
  std::size_t last;

  [[nodiscard]] std::size_t size() const { return last - first; }

  template <class Item>
  [[nodiscard]] std::span<Item> of(std::span<Item> items) const {
    return items.subspan(first, size());
  }
};

/// Calls `task(thread, slice)` with an even slice of `count` places for each thread.
void for_each_slice(std::size_t count, std::size_t threads, auto task) {
  if (threads == 1) return task(0, Slice{0, count});
  for_each_in_parallel(threads, threads, [&](std::size_t thread) {
    task(thread, Slice{count * thread / threads, count * (thread + 1) / threads});
  });
}

}  // namespace ladder
