#include "bench/results/samples.hpp"

#include <fstream>

#include "bench/results/migration.hpp"
#include "bench/results/results_json.hpp"
#include "bench/system/journal.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

Results read_samples(const fs::path& path) {
  Results results = parse_samples(whole_lines(read_file(path)), path);
  if (results.header.series.empty()) throw InputError("{}: holds no results", display_name(path));
  return results;
}

}  // namespace

void add_record(Results& results, const json& record) {
  if (record.contains("format")) {
    if (!results.header.series.empty()) {
      throw InputError(
          "a second run starts here; give each run a file of its own, and name them all to 'ladder "
          "report'");
    }
    if (record["format"] != results_format) throw InputError("not a results file");
    require_version("the file", "results format", record.at("version"), results_version);
    results.header = record.at("header");
    return;
  }
  if (results.header.series.empty()) throw InputError("not a results file: it has no header");
  if (record.contains("machine")) {
    const Machine machine = record["machine"];
    results.machines[machine.host] = machine;
    return;
  }
  auto& workloads = results.run_on(record.at("host"), record.at("series")).workloads;
  if (record.contains("facts")) {
    workloads[record.at("workload")] = {record["facts"], record.at("fingerprint"), {}};
    return;
  }
  auto& cells = workloads.at(record.at("workload")).cells;
  if (record.contains("cell")) {
    Cell& cell = cells[record.at("solver")] = record["cell"];
    cell.solver = record["solver"];
    std::erase_if(cell.counts, [](const auto& count) { return !measure_named(count.first); });
  } else {
    const std::size_t number = record.at("round");
    for (const auto& [solver, round] : record.at("turns").items()) {
      std::vector<Round>& rounds = cells.at(solver).rounds;
      if (number > rounds.size()) throw InputError("a round before this one is missing");
      rounds.resize(number);
      rounds.push_back(round);
    }
  }
}

Results parse_samples(std::string_view text, const fs::path& path) {
  Results results;
  Migration migration;
  for_each_line(text, [&](std::string_view line, std::size_t number) {
    try {
      for (const json& record : migration.upgrade(json::parse(line))) add_record(results, record);
    } catch (const InputError& error) {
      throw InputError("{}:{}: {}", display_name(path), number, error.what());
    } catch (const std::exception& error) {
      throw InputError("{}:{}: this line is damaged ({})", display_name(path), number,
                       printable(error.what(), 120));
    }
  });
  return results;
}

std::string mismatch(const Header& one, const Header& other) {
  for (const SolverInfo& solver : one.solvers) {
    const auto twin = std::ranges::find(other.solvers, solver.name, &SolverInfo::name);
    if (twin != other.solvers.end() && twin->toolchain != solver.toolchain &&
        one.build == other.build)
      return fmt::format("another toolchain for {} ({}, not {})", solver.name, solver.toolchain,
                         twin->toolchain);
  }
  if (one.fingerprint != other.fingerprint)
    return "a different suite, or other options, words or solvers (the files beside a solver are "
           "part of it)";
  if (one.build.program != other.build.program) {
    return fmt::format("a different build ({} at commit {}, not {} at {})", one.build.program,
                       one.build.commit, other.build.program, other.build.commit);
  }
  if (one.shards != other.shards)
    return fmt::format("a run in {} shard{}, not {}", one.shards, one.shards == 1 ? "" : "s",
                       other.shards);
  return {};
}

std::vector<fs::path> samples_files(const fs::path& place) {
  if (fs::is_regular_file(place)) {
    std::string first_line;
    std::getline(std::ifstream(place), first_line);
    const bool is_results =
        first_line.starts_with('{') && first_line.find(results_format) != std::string::npos;
    return is_results ? std::vector{place} : std::vector<fs::path>{};
  }
  if (fs::exists(place / samples_name)) return {place / samples_name};
  std::vector<fs::path> shards;
  std::error_code no_folder;
  for (const auto& entry : fs::directory_iterator(place, no_folder)) {
    if (fs::exists(entry.path() / samples_name)) shards.push_back(entry.path() / samples_name);
  }
  std::ranges::sort(shards);
  return shards;
}

Results read_results(const fs::path& place) { return merge_results({place}); }

Results merge_results(const std::vector<fs::path>& places) {
  std::vector<fs::path> files;
  for (const fs::path& place : places) {
    std::vector<fs::path> found = samples_files(place);
    // With no samples there, the path is kept, so that reading it gives the error.
    if (found.empty()) found = {fs::is_regular_file(place) ? place : place / samples_name};
    files.insert(files.end(), found.begin(), found.end());
  }
  Results merged = read_samples(files.front());
  for (const fs::path& file : std::span(files).subspan(1)) {
    Results next = read_samples(file);
    if (const std::string why = mismatch(next.header, merged.header); !why.empty()) {
      throw InputError("cannot merge {} with {}: it holds {}", display_name(file),
                       display_name(files.front()), why);
    }
    merged.machines.merge(next.machines);
    std::ranges::move(next.runs, std::back_inserter(merged.runs));
  }
  return merged;
}

}  // namespace ladder
