// The parts of a C++ build that are the same for every solution, and are kept in the cache.
#pragma once

#include "bench/languages/prebuilt.hpp"

namespace ladder {

inline constexpr std::string_view prelude_source = "cpp_prelude.hpp";
inline constexpr std::string_view one_shot_source = "cpp_one_shot.cpp";
inline constexpr std::string_view one_shot_object = "cpp_one_shot.o";
inline constexpr std::array<std::string_view, 3> shared_sources{prelude_source, one_shot_source,
                                                                "cpp_server.hpp"};

/// What follows the compiler's options, to make that object from the sources in a folder.
Command one_shot_arguments(const std::filesystem::path& sources,
                           const std::filesystem::path& object);

/// Has the prelude, precompiled, and `one_shot_object`, as this compiler with these options makes
/// them. The job's workplace may then read it. Nothing if the job must compile them itself.
std::optional<CacheEntry> prebuilt_parts(const Job& job, const Command& compiler);

}  // namespace ladder
