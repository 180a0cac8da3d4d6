#include <set>

#include <csv.h>

#include "bench/report/exports.hpp"

namespace ladder {
namespace {

std::string csv_cell(const Json& value) {
  if (value.is_null()) return {};
  if (!value.is_string()) return value.dump();
  std::string text = printable(value.get<std::string>(), 1000);
  // A spreadsheet would run these as a formula, even in quotes.
  if (trim(text).find_first_of("=+-@") == 0) text.insert(0, 1, '\'');
  std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), ' ');
  csv_write(quoted.data(), quoted.size(), text.data(), text.size());
  return quoted;
}

/// Intervals become two columns, and work counts one each.
Json flatten(const Json& cell, const std::set<std::string>& counters) {
  Json row;
  for (const auto& [key, value] : cell.items()) {
    if (key.ends_with("_interval")) {
      const std::string time = key.substr(0, key.rfind('_'));
      row[time + "_low_ns"] = value.is_null() ? value : value[0];
      row[time + "_high_ns"] = value.is_null() ? value : value[1];
    } else if (key == "parameters") {
      row[key] = value.is_null() ? value : Json(parameters_text(value.get<Parameters>()));
    } else if (!value.is_object()) {
      row[key] = value;
    }
  }
  for (const std::string& counter : counters) row[counter] = cell["work"].value(counter, Json());
  return row;
}

}  // namespace

std::string csv_text(const Json& rows) {
  std::string header;
  std::string lines;
  for (const Json& row : rows) {
    header.clear();
    for (const auto& [key, value] : row.items()) {
      header.append(key).push_back(',');
      lines.append(csv_cell(value)).push_back(',');
    }
    header.back() = lines.back() = '\n';
  }
  return header + lines;
}

std::string cells_csv(const Json& report) {
  std::set<std::string> counters;
  for (const Json& cell : report["cells"]) {
    for (const auto& counter : cell["work"].items()) counters.insert(counter.key());
  }
  Json rows = Json::array();
  for (const Json& cell : report["cells"]) rows.push_back(flatten(cell, counters));
  return csv_text(rows);
}

}  // namespace ladder
