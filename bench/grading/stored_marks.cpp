#include "bench/grading/stored_marks.hpp"

#include <fmt/format.h>

#include "bench/analysis/fit.hpp"
#include "bench/system/status.hpp"

namespace ladder {
namespace {

using nlohmann::ordered_json;

// A shape is JSON like that which it stands for. A string names a kind of value, a list of one has
// the shape of each item, and a key that ends in ? may be absent.
ordered_json shape_of_a_mark() {
  const auto curve = ordered_json::parse(
      R"({"class": "a class of growth", "why_not?": "text", "exponent": "a number or null", "interval": "two numbers or null",
      "sentence": "text", "shape": "text", "samples": ["two numbers"], "of_a_wrong_program?": "true or false"})");
  auto mark = ordered_json::parse(
      R"({"key": "text", "replaces": ["text"], "paths": ["text"], "class": "text", "student": "text",
      "stem": "text", "fingerprint": "text", "system?": "text", "id?": "text", "solution?": "text", "files": "texts by name",
      "row": {"name": "text", "student": "text or null", "id?": "text or null", "score": "a number or null", "status": "a status",
        "late?": "true or false or null", "task?": "text or null", "rules?": "text", "cases?": "a number",
        "one_shot_interval?": "two numbers or null",
        "result": "text", "problem": "text", "kinds_tried": "a number", "kinds_passed": "a number", "kinds_failed": ["text"],
        "faults": [{"result": "text", "detail": "text", "explanation": "text"}], "notes": ["text"],
        "one_shot_ns": "a number or null", "ratio": "a number or null", "ratio_interval": "two numbers or null",
        "peak_bytes": "a number or null", "lost_share": "a number", "timed_on?": "text or null", "bounds?": "text", "blame?": "text"}})");
  mark["row"]["growth"] = mark["row"]["space?"] = {{"N", curve}, {"L", curve}};
  mark["row"]["gentler_curves"] = ordered_json::array({curve});
  return mark;
}

bool is_of_kind(const ordered_json& value, std::string_view kind) {
  if (value.is_null()) return kind.ends_with(" or null");
  if (kind.starts_with("two numbers"))
    return value.is_array() && value.size() == 2 && value[0].is_number() && value[1].is_number();
  if (kind.starts_with("texts by name"))
    return value.is_object() &&
           std::ranges::all_of(value, [](const ordered_json& item) { return item.is_string(); });
  const auto is_among = [&](const auto& names) {
    return value.is_string() && std::ranges::count(names, value.get<std::string>()) > 0;
  };
  if (kind == "a status") return is_among(status_names);
  if (kind == "a class of growth") return is_among(order_names);
  if (kind.starts_with("a number")) return value.is_number();
  return kind.starts_with("text") ? value.is_string() : value.is_boolean();
}

std::string fault_in_value(const ordered_json& value, const ordered_json& shape,
                           const std::string& name) {
  if (shape.is_string()) {
    const auto& kind = shape.get_ref<const std::string&>();
    return is_of_kind(value, kind) ? "" : fmt::format("{} should be {}", name, kind);
  }
  if (value.type() != shape.type())
    return fmt::format("{} should be {}", name, shape.is_array() ? "a list" : "an object");
  if (shape.is_array()) {
    for (const ordered_json& item : value) {
      if (std::string fault = fault_in_value(item, shape[0], name + "[]"); !fault.empty())
        return fault;
    }
    return {};
  }
  for (const auto& member : shape.items()) {
    const std::string key = member.key().substr(0, member.key().find('?'));
    const std::string path = name.empty() ? key : fmt::format("{}.{}", name, key);
    if (!value.contains(key) && key == member.key()) return path + " is missing";
    if (!value.contains(key)) continue;
    if (std::string fault = fault_in_value(value[key], member.value(), path); !fault.empty())
      return fault;
  }
  return {};
}

}  // namespace

std::string fault_in_line(const ordered_json& line) {
  static const ordered_json mark = shape_of_a_mark();
  if (!line.is_object()) return "it is not a JSON object";
  if (line.contains("format")) return fault_in_value(line, {{"version", "a number"}}, "");
  if (line.contains("wrote"))
    return fault_in_value(line, {{"wrote", "text"}, {"fingerprint", "text"}}, "");
  return fault_in_value(line, mark, "");
}

}  // namespace ladder
