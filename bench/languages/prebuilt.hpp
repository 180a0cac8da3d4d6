// The parts of a build that are the same for every solution, and are kept in the cache.
#pragma once

#include <map>

#include "bench/languages/language.hpp"
#include "bench/system/cache.hpp"

namespace ladder {

struct Prebuild {
  std::map<std::string, std::string> sources;  ///< The text of our files, by name.
  /// The commands that make the parts, from those files in this folder.
  std::function<std::vector<Command>(const std::filesystem::path& folder)> steps;
  /// If they depend on more than the files, the steps and the tools: a command that writes all of
  /// that into the file `seen`.
  Command survey;
};

/// The parts, made where no solver has ever run and with none of a solver's files. The job's
/// workplace may then read them. Nothing if the job must make them itself.
std::optional<CacheEntry> prebuilt(const Job& job, const Prebuild& prebuild);

}  // namespace ladder
