// An entry is a folder KEY, a list KEY.contents of what that must hold, and a file KEY.lock, whose
// date is that of the last use. A lock is never removed, since another run may be waiting on it.

#include "bench/system/cache.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <thread>

#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "bench/system/clock.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

fs::path with_ending(fs::path entry, const char* ending) { return entry += ending; }

Descriptor lock_of(const fs::path& entry) {
  return Descriptor(checked(
      ::open(with_ending(entry, ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600), "open"));
}

bool try_lock(const Descriptor& lock, int kind) {
  const int result = ::flock(lock.get(), kind | LOCK_NB);
  if (result != 0 && errno == EWOULDBLOCK) return false;
  return checked(result, "flock") == 0;
}

/// What others could change would be linked into this user's programs.
bool is_ours_alone(const fs::path& folder) {
  struct stat about{};
  return ::stat(folder.c_str(), &about) == 0 && about.st_uid == ::geteuid() &&
         (about.st_mode & (S_IWGRP | S_IWOTH)) == 0;
}

void start_cache(const fs::path& cache) {
  make_folder(cache.parent_path());
  if (::mkdir(cache.c_str(), 0700) != 0) return;
  // Backup programs know this text.
  write_file(cache / "CACHEDIR.TAG", "Signature: 8a477f597d28d172789f06886806bc55\n");
}

/// With the dates, since Clang refuses a precompiled header whose source has another.
std::string account_of(const fs::path& entry) {
  Paths files(fs::recursive_directory_iterator(entry), {});
  std::erase_if(files, [](const fs::path& file) { return fs::is_directory(file); });
  std::ranges::sort(files);
  std::string account;
  for (const fs::path& file : files) {
    account += fmt::format("{} {} {}\n", file.string(), fingerprint_of_file(file),
                           fs::last_write_time(file).time_since_epoch().count());
  }
  return account;
}

bool is_whole(const fs::path& entry) try {
  return read_file(with_ending(entry, ".contents")) == account_of(entry);
} catch (const std::runtime_error&) {
  return false;
}

void remove_entry(const fs::path& entry) {
  fs::remove_all(with_ending(entry, ".contents"));
  fs::remove_all(entry);
}

void remake(const fs::path& entry, const CacheEntry::Maker& make) try {
  remove_entry(entry);
  make_folder(entry);
  make(entry);
  write_file(with_ending(entry, ".contents"), account_of(entry));
} catch (const std::exception&) {
  remove_entry(entry);
  throw;
}

std::uint64_t bytes_in(const fs::path& entry) {
  std::uint64_t bytes = 0;
  std::error_code gone;
  for (fs::recursive_directory_iterator file(entry, gone); file != end(file);
       file.increment(gone)) {
    const std::uintmax_t size = file->file_size(gone);
    if (!gone) bytes += size;
  }
  return bytes;
}

}  // namespace

std::optional<CacheEntry> CacheEntry::open(const fs::path& cache, const std::string& key,
                                           const Maker& make) try {
  if (cache.empty()) return std::nullopt;
  start_cache(cache);
  if (!is_ours_alone(cache)) return std::nullopt;
  const fs::path entry = fs::canonical(cache) / key;
  Descriptor lock = lock_of(entry);
  ::futimens(lock.get(), nullptr);
  // The run that has the lock may be paused, so this does not wait for ever.
  constexpr double most_seconds = 30;
  bool has_made_it = false;
  for (const Stopwatch waiting; has_made_it || waiting.seconds() < most_seconds;) {
    if (try_lock(lock, LOCK_SH) && is_whole(entry)) {
      if (has_made_it) trim_cache(cache, most_cached_bytes);
      return CacheEntry(entry, std::move(lock));
    }
    if (has_made_it) break;
    ::flock(lock.get(), LOCK_UN);
    if (!try_lock(lock, LOCK_EX)) {
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    } else if (!is_whole(entry)) {
      remake(entry, make);
      has_made_it = true;
    }
  }
  return std::nullopt;
} catch (const std::exception&) {
  return std::nullopt;
}

fs::path users_cache() {
  for (const auto& [variable, below] :
       {std::pair("XDG_CACHE_HOME", "ladder"), {"HOME", ".cache/ladder"}}) {
    const char* folder = std::getenv(variable);
    if (folder != nullptr && folder[0] == '/') return fs::path(folder) / below;
  }
  return {};
}

void trim_cache(const fs::path& cache, std::uint64_t most_bytes) {
  std::multimap<fs::file_time_type, fs::path> by_use;
  std::uint64_t bytes = 0;
  for (fs::path path : fs::directory_iterator(cache)) {
    if (path.extension() != ".lock") continue;
    const fs::file_time_type used = fs::last_write_time(path);
    bytes += bytes_in(by_use.emplace(used, path.replace_extension())->second);
  }
  for (const auto& [used, entry] : by_use) {
    if (bytes <= most_bytes) return;
    const Descriptor lock = lock_of(entry);
    if (!try_lock(lock, LOCK_EX)) continue;
    bytes -= std::min(bytes, bytes_in(entry));
    remove_entry(entry);
  }
}

}  // namespace ladder
