#include <fmt/ranges.h>

#include "bench/cli/commands.hpp"
#include "bench/report/json.hpp"
#include "bench/report/layout.hpp"
#include "bench/results/suite.hpp"
#include "bench/sessions/built_in.hpp"
#include "datasets/families/family.hpp"

namespace ladder {

Exit run(const ListCommand& command) {
  if (!command.suite.empty()) {
    fmt::print("{}", built_in_suite(command.suite));
    return Exit::fine;
  }
  if (!command.task.empty()) {
    fmt::print("{}", load_task(command.task).text);
    return Exit::fine;
  }
  Json json;
  std::vector<Row> rows;
  const auto add = [&](const std::string& title, const auto& items) {
    rows.push_back({title + ":"});
    for (const auto& item : items) {
      json[title].push_back({{"name", item.name}, {"idea", item.idea}});
      rows.push_back({fmt::format("  {}", item.name), std::string(item.idea)});
    }
  };
  add("solvers", built_in_solvers());
  add("families", families());
  add("tasks", built_in_tasks());
  for (const std::string_view suite : built_in_suites) json["suites"].push_back({{"name", suite}});
  rows.push_back({"suites:", fmt::to_string(fmt::join(built_in_suites, ", "))});
  fmt::print("{}", command.json ? json_text(json) + '\n' : table(rows, 2));
  return Exit::fine;
}

}  // namespace ladder
