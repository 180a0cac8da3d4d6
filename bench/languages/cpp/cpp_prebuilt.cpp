#include "bench/languages/cpp/cpp_prebuilt.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "bench/system/temporary_folder.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

/// A folder with our sources, where the job's compiler runs as it does for the job, but with none
/// of the solver's files, and where no solver has ever run.
class CleanRoom {
 public:
  CleanRoom(const Job& job, const fs::path& folder, Command compiler)
      : folder_(folder), compiler_(std::move(compiler)) {
    for (const std::string_view name : shared_sources) {
      write_file(folder / name, adapter_file(name));
      sources_ += adapter_file(name);
    }
    if (job.workplace.confinement == nullptr) return;
    confinement_.emplace(folder).environment = {"TMPDIR=" + folder.string(), "LANG=C.UTF-8"};
    admit_tools(language_of(job.file)->tools(job.file), *confinement_);
  }

  /// Of our sources, the options, the compiler, and every header and macro that it would see.
  std::string key(const Tools& tools) {
    const fs::path seen = folder_ / "seen";
    run({"-E", "-P", "-dD", "-include", std::string(prelude_source), std::string(one_shot_source),
         "-o", seen});
    const fs::path program = program_of(tools.front());
    return fingerprint(fmt::format("{}\n{}\n{}\n{}\n{}\n{}", sources_, compiler_, steps_in(""),
                                   versions_of(tools), fingerprint_of_file(program),
                                   fingerprint_of_file(seen)));
  }

  void build() {
    for (const Command& step : steps_in(folder_)) run(step);
  }

 private:
  static std::vector<Command> steps_in(const fs::path& folder) {
    const std::string prelude = folder / prelude_source;
    Command server = one_shot_arguments(folder, folder / one_shot_object);
    server.insert(server.end(), {"-include", prelude});
    return {{"-c", "-x", "c++-header", prelude, "-o", prelude + ".gch"}, server};
  }

  void run(const Command& arguments) {
    Command command = compiler_;
    command.insert(command.end(), arguments.begin(), arguments.end());
    compile({folder_, confinement_ ? &*confinement_ : nullptr}, command);
  }

  fs::path folder_;
  Command compiler_;
  std::string sources_;
  std::optional<Confinement> confinement_;
};

}  // namespace

// With a second file's line numbers in the program, GCC's sanitizers lose those of the solution.
Command one_shot_arguments(const fs::path& sources, const fs::path& object) {
  return {"-g0", "-c", sources / one_shot_source, "-o", object};
}

std::optional<CacheEntry> prebuilt_parts(const Job& job, const Command& compiler) try {
  // An option with a path could bring the user's own code in.
  const auto has_path = [](const std::string& option) {
    return option.find('/') != std::string::npos;
  };
  if (std::ranges::any_of(compiler, has_path)) return std::nullopt;
  const TemporaryFolder aside;
  const std::string key =
      CleanRoom(job, aside.path(), compiler).key(language_of(job.file)->tools(job.file));
  auto entry = CacheEntry::open(users_cache(), key, [&](const fs::path& folder) {
    CleanRoom(job, folder, compiler).build();
  });
  if (entry && job.workplace.confinement != nullptr)
    job.workplace.confinement->allow_reading(entry->folder());
  return entry;
} catch (const std::exception&) {
  return std::nullopt;  // The job's own build then meets the cause, and tells it.
}

}  // namespace ladder
