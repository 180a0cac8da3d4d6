#include "bench/languages/cpp/cpp_prebuilt.hpp"

#include <algorithm>

namespace ladder {

// With a second file's line numbers in the program, GCC's sanitizers lose those of the solution.
Command one_shot_arguments(const std::filesystem::path& sources,
                           const std::filesystem::path& object) {
  return {"-g0", "-c", sources / one_shot_source, "-o", object};
}

std::optional<CacheEntry> prebuilt_parts(const Job& job, const Command& compiler) {
  // An option with a path could bring the user's own code in.
  const auto has_path = [](const std::string& option) {
    return option.find('/') != std::string::npos;
  };
  if (std::ranges::any_of(compiler, has_path)) return std::nullopt;
  const auto compiling = [&](Command arguments) {
    arguments.insert(arguments.begin(), compiler.begin(), compiler.end());
    return arguments;
  };
  Prebuild prebuild;
  for (const std::string_view name : shared_sources)
    prebuild.sources.emplace(name, adapter_file(name));
  prebuild.steps = [&](const std::filesystem::path& folder) -> std::vector<Command> {
    const std::string prelude = folder / prelude_source;
    Command server = one_shot_arguments(folder, folder / one_shot_object);
    server.insert(server.end(), {"-include", prelude});
    return {compiling({"-c", "-x", "c++-header", prelude, "-o", prelude + ".gch"}),
            compiling(server)};
  };
  // This gives every header and macro that the compiler would see.
  prebuild.survey = compiling({"-E", "-P", "-dD", "-include", std::string(prelude_source),
                               std::string(one_shot_source), "-o", "seen"});
  return prebuilt(job, prebuild);
}

}  // namespace ladder
