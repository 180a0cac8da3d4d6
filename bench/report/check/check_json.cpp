#include "bench/report/check/check_report.hpp"

namespace ladder {

Json check_json(const CheckResult& result) {
  Json json{{"name", result.name},
            {"status", to_string(result.outcome.status)},
            {"cases", result.cases},
            {"rules", result.rules ? to_string(*result.rules) : "both"},
            {"counterexample", nullptr},
            {"detail", trim(result.outcome.detail)},
            {"notes", result.notes},
            {"problem", result.form},
            {"task", text_or_null(result.task)}};
  json["slowest"] = nullptr;
  if (const auto& slowest = result.slowest)
    json["slowest"] = {{"seconds", slowest->seconds},
                       {"words", slowest->words},
                       {"kind", text_or_null(std::string(slowest->shape))}};
  if (!result.student.empty()) json["student"] = result.student;
  if (const auto& found = result.counterexample) {
    Json& example = json["counterexample"] = case_json(found->cases.back());
    const Json got = Json::parse(found->got.value_or(""), nullptr, /*allow_exceptions=*/false);
    example["got"] = got.is_number_integer() || got.is_array() ? got : Json();
    example["ladder"] = found->ladder;
    example["after"] = array_of(std::span(found->cases).first(found->cases.size() - 1), case_json);
    if (found->files.contains(".in"))
      example.update({{"input", found->files.at(".in")}, {"output", found->files.at(".ans")}});
    json["saved"] = text_or_null(found->saved);
    json["replay"] = text_or_null(found->replay);
  }
  return json;
}

Json check_json(const CheckReport& report) {
  return {{"coverage", report.coverage},
          {"left_out", report.left_out},
          {"solvers",
           array_of(report.checks, [](const CheckResult& result) { return check_json(result); })}};
}

}  // namespace ladder
