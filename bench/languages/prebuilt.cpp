#include "bench/languages/prebuilt.hpp"

#include <fmt/ranges.h>

#include "bench/system/temporary_folder.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

/// The tools run confined if the job's do, so that they see the same system.
void run_in(const fs::path& folder, const Job& job, const Prebuild& prebuild,
            const std::vector<Command>& commands) {
  for (const auto& [name, text] : prebuild.sources) write_file(folder / name, text);
  std::optional<Confinement> confinement;
  if (job.workplace.confinement != nullptr) {
    confinement.emplace(folder).keeps_notes = false;
    confinement->environment = {"TMPDIR=" + folder.string(), "LANG=C.UTF-8"};
    admit_tools(job.tools, *confinement);
  }
  for (const Command& command : commands)
    compile({folder, confinement ? &*confinement : nullptr}, command);
}

std::string key_of(const Job& job, const Prebuild& prebuild) {
  std::string all =
      fmt::format("{}\n{}\n{}", prebuild.sources, prebuild.steps(""), versions_of(job.tools));
  for (const Tool& tool : job.tools) all += fingerprint_of_file(program_of(tool));
  if (!prebuild.survey.empty()) {
    const TemporaryFolder aside;
    run_in(aside.path(), job, prebuild, {prebuild.survey});
    all += fingerprint_of_file(aside / "seen");
  }
  return fingerprint(all);
}

}  // namespace

std::optional<CacheEntry> prebuilt(const Job& job, const Prebuild& prebuild) try {
  if (users_cache().empty()) return std::nullopt;
  auto entry = CacheEntry::open(users_cache(), key_of(job, prebuild), [&](const fs::path& folder) {
    run_in(folder, job, prebuild, prebuild.steps(folder));
  });
  if (entry && job.workplace.confinement != nullptr)
    job.workplace.confinement->allow_reading(entry->folder());
  return entry;
} catch (const std::exception&) {
  return std::nullopt;  // The job's own build then meets the cause, and tells it.
}

}  // namespace ladder
