// What a user's code may touch. Landlock holds it to these files, and a Supervisor stops the rest.

#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>

#include "bench/system/descriptor.hpp"
#include "datasets/text.hpp"

namespace ladder {

inline constexpr std::uint64_t most_written_bytes = std::uint64_t{256} << 20U;

/// It outlives the processes that are run under it, and keeps what they were denied. They may be
/// waited for on several threads.
class Confinement {
 public:
  /// They may write in this folder alone, and read it and the system's programs and libraries.
  explicit Confinement(std::filesystem::path folder);

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

  /// A file, or a folder with all that it holds.
  void allow_reading(const std::filesystem::path& path);
  /// The path must be canonical.
  [[nodiscard]] bool may_read(const std::filesystem::path& path) const;

  /// Holds the calling process to the files and the environment, for good. The descriptor must stay
  /// open. Throws std::system_error.
  [[nodiscard]] Descriptor enter() const;

  /// Whether the folder is within `most_written_bytes`. Once it was not, it never is.
  bool fits();

  /// Keeps this as a denial, if it is one. `path` is absolute.
  void note_use(const std::filesystem::path& path, bool writes);
  /// Such as "use the network". Only the first few are kept.
  void note_denial(const std::string& deed);
  [[nodiscard]] const Words& denials() const { return denials_; }

  /// How many times a process that is not timed has tried to change a file.
  [[nodiscard]] std::size_t writes() const;

  /// The files of `original` that it looked for in `copy`, and did not find.
  [[nodiscard]] const std::set<std::filesystem::path>& missed() const { return missed_; }

  Words environment;  ///< All of it, as NAME=VALUE.
  /// `copy` has some of the files of `original`. Missing one of the others is a denial too.
  std::filesystem::path copy;
  std::filesystem::path original;
  bool keeps_notes = true;      ///< False saves a wait at each file that is opened.
  bool probes_network = false;  ///< Its runtime does so as it starts, which is not worth telling.

 private:
  std::filesystem::path folder_;
  std::set<std::filesystem::path> readable_;
  Words denials_;
  std::size_t writes_ = 0;
  std::set<std::filesystem::path> missed_;
  std::uint64_t used_bytes_ = 0;
  std::uint64_t free_bytes_ = UINT64_MAX;  ///< On its file system, when it was last weighed.
};

}  // namespace ladder
