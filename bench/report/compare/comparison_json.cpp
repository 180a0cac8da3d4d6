#include "bench/report/check/check_report.hpp"
#include "bench/report/compare/comparison_report.hpp"
#include "bench/report/growth_text.hpp"

namespace ladder {

Json figure_json(const Figure& figure, const Comparison& comparison) {
  const auto moved_json = [](const Moved& moved) {
    return Json{{"name", moved.function}, {"change", moved.by}};
  };
  const bool has_values = measure_named(figure.quantity).has_value();
  return {{"solver", figure.solver},
          {"workload", figure.workload},
          {"quantity", figure.quantity},
          {"title", quantity_name(figure.quantity)},
          {"old", has_values ? Json(figure.before) : Json()},
          {"new", has_values ? Json(figure.after) : Json()},
          {"ratio", value_json(figure.ratio)},
          {"interval", interval_json(figure.ratio)},
          {"verdict", to_string(figure.verdict)},
          {"result", verdict_word(figure, comparison)},
          {"detail", figure_detail(figure)},
          {"functions", array_of(figure.functions, moved_json)}};
}

Json comparison_json(const GateResult& result) {
  const Comparison& comparison = result.comparison;
  const auto name_json = [](const CellName& cell) {
    return Json{{"solver", cell.solver}, {"workload", cell.workload}};
  };
  Json json{{"compared", comparison.compared},
            {"threshold", comparison.threshold},
            {"drift", comparison.drift},
            {"conclusion", conclusion(comparison)},
            {"cells", Json::array()},
            {"regressions", Json::array()},
            {"improvements", Json::array()},
            {"only_old", array_of(comparison.only_old, name_json)},
            {"only_new", array_of(comparison.only_new, name_json)},
            {"warnings", comparison_warnings(result)},
            {"solvers",
             array_of(result.checks, [](const CheckResult& check) { return check_json(check); })}};
  for (const Figure& figure : comparison.figures) {
    const Json row = figure_json(figure, comparison);
    json["cells"].push_back(row);
    if (figure.verdict == Verdict::slower) json["regressions"].push_back(row);
    if (figure.verdict == Verdict::faster) json["improvements"].push_back(row);
  }
  return json;
}

}  // namespace ladder
