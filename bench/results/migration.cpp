// Version 1 timed each cell alone, on its own first queries, and had a line for each solver's
// round. Version 2 timed by turns. Both gave our solvers a ready Dictionary, and saw only some of a
// heap.

#include "bench/results/migration.hpp"

#include <fmt/format.h>

#include "bench/sessions/measures.hpp"

namespace ladder {

using nlohmann::json;

namespace {

std::string group_then(const std::string& solver) {
  if (solver == "packed" || solver == "indexed" || solver == "labels") return "tuned";
  return solver == "boost-graph" || solver == "igraph" ? "library" : "textbook";
}

std::string cell_key(const json& line, const std::string& solver) {
  return json{line.at("host"), line.at("series"), line.at("workload"), solver}.dump();
}

std::string way_then(const Measure& measure, const json& verdict, int version) {
  if (measure.unit == Unit::steps)
    return "counted by an earlier release, on only the first queries";
  if (measure.unit == Unit::bytes) {
    return verdict.value("resident_bytes", false)
               ? "from an earlier release, which took how much the process grew"
               : "from an earlier release, which left out our Dictionary, malloc, statics and "
                 "stacks";
  }
  if (verdict.value("self_reported", false)) return "reported by the solver itself";
  return fmt::format("from an earlier release, which built our solvers' Dictionary off the clock{}",
                     version == 1 ? " and took medians over each solver's own first queries" : "");
}

json upgrade_round(json round) {
  const double prepare = round.at("prepare_ns");
  const double query = round.at("query_ns");
  round["times"] = {{"prepare_ns", prepare}, {"query_ns", query}, {"one_shot_ns", prepare + query}};
  if (round.value("batch_ns", 0.0) > 0) round["times"]["batch_ns"] = round["batch_ns"];
  return round;
}

}  // namespace

std::vector<json> Migration::upgrade(json line) {
  if (line.contains("format")) version_ = line.at("version");
  if (version_ != 1 && version_ != 2) return {std::move(line)};
  if (line.contains("header")) upgrade_header(line["header"]);
  if (line.contains("verdict")) {
    line["cell"] = upgrade_cell(line.at("solver"), line["verdict"]);
    verdicts_[cell_key(line, line["solver"])] = line["verdict"];
  }
  if (!line.contains("round")) return {std::move(line)};
  if (version_ == 1) upgrade_first_version_round(line);

  // A failure was a round, and is now its cell's outcome.
  std::vector<json> lines(1, line);
  for (const auto& [solver, round] : line.at("turns").items()) {
    if (round.at("outcome").at("status") == "ok") {
      lines[0]["turns"][solver] = upgrade_round(round);
      continue;
    }
    lines[0]["turns"].erase(solver);
    json verdict = verdicts_.at(cell_key(line, solver));
    verdict["outcome"] = round["outcome"];
    lines.emplace_back(line).update({{"solver", solver}, {"cell", upgrade_cell(solver, verdict)}});
  }
  return lines;
}

void Migration::upgrade_header(json& header) {
  for (json& series : header.at("series")) {
    if (version_ == 1) series["rounds"] = header.at("settings").at("rounds");
  }
  for (json& solver : header.at("solvers")) {
    const bool is_ours = solver.value("built_in", !solver.value("one_shot", false));
    solver["group"] = is_ours ? group_then(solver.at("name")) : "yours";
    if (is_ours) continue;
    solver.erase("bounds");
    users_solvers_.insert(solver.at("name").get<std::string>());
  }
}

json Migration::upgrade_cell(const std::string& solver, json verdict) const {
  // In version 1 every user's solver was a one-shot, with no meter.
  const bool is_unmetered = version_ == 1 && users_solvers_.contains(solver);
  json cell{{"outcome", verdict.at("outcome")},
            {"one_shot", verdict.value("one_shot", is_unmetered)}};
  if (cell["outcome"].at("status") != "ok") return cell;
  cell["problem"] = verdict.value("problem", "length");
  cell["counted_queries"] = verdict.at("counted_queries");
  cell["counts"] = verdict.at("work");
  for (const char* bytes : {"bytes", "peak_bytes"}) {
    if (!is_unmetered && !verdict[bytes].is_null()) cell["counts"][bytes] = verdict[bytes];
  }
  json& method = cell["method"];
  for (const Measure& measure : measures())
    method["ways"][measure.name] = way_then(measure, verdict, version_);
  method["from_outside"] = verdict.value("resident_bytes", false);
  method["self_reported"] = verdict.value("self_reported", false);
  if (version_ == 1) {
    method["fixed_queries"] = verdict.at("queries");
    method["average"] = "median";
  }
  return cell;
}

void Migration::upgrade_first_version_round(json& line) {
  const std::string solver = line.at("solver");
  json& verdict = verdicts_.at(cell_key(line, solver));
  json& round = line["turns"][solver] = line["round"];
  round["queries"] = verdict.value("queries", 0) * verdict.value("repeats", 1);
  line["round"] = verdict.value("rounds", 0);
  verdict["rounds"] = line["round"].get<int>() + 1;
}

}  // namespace ladder
