// The user's cache folder, for what takes long to make and has nothing of any solver's in it.
#pragma once

#include <functional>
#include <optional>

#include "bench/system/files.hpp"

namespace ladder {

inline constexpr std::uint64_t most_cached_bytes = std::uint64_t{512} << 20U;

/// A folder whose files are just as they were made. No run changes or removes them while this
/// lives.
class CacheEntry {
 public:
  /// Fills an empty folder, or throws.
  using Maker = std::function<void(const std::filesystem::path& folder)>;

  /// `key` is a fingerprint of all that the files are made from. They are made anew if they are
  /// missing or damaged. Nothing if that fails, or if the cache is not this user's alone to write.
  static std::optional<CacheEntry> open(const std::filesystem::path& cache, const std::string& key,
                                        const Maker& make);

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

 private:
  CacheEntry(std::filesystem::path folder, Descriptor lock)
      : folder_(std::move(folder)), lock_(std::move(lock)) {}

  std::filesystem::path folder_;
  Descriptor lock_;
};

/// By XDG_CACHE_HOME, or else HOME. Empty if neither says.
std::filesystem::path users_cache();

/// Empties the entries that were used longest ago, and are not open, until the rest fit.
void trim_cache(const std::filesystem::path& cache, std::uint64_t most_bytes);

}  // namespace ladder
