#include "bench/report/growth_text.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/ranges.h>

#include "datasets/units.hpp"

namespace ladder {
namespace {

/// Empty for an exponent of 0.
std::string power(std::string_view variable, double exponent) {
  constexpr std::array raised{"", "", "²", "³", "⁴"};
  const double whole = std::round(exponent);
  if (std::abs(exponent - whole) > exponent_slack || whole < 0 || whole >= raised.size())
    return fmt::format("{}^{}", variable, show_exponent(exponent));
  return whole == 0 ? ""
                    : fmt::format("{}{}", variable, raised.at(static_cast<std::size_t>(whole)));
}

std::string product(Words powers) {
  std::erase(powers, "");
  return powers.empty() ? "constant" : fmt::to_string(fmt::join(powers, " · "));
}

}  // namespace

std::string quantity_name(std::string_view quantity) {
  if (const auto measure = measure_named(quantity)) return measure->title;
  return std::string(quantity == "work" ? "work counts" : quantity);
}

std::string power_text(std::string_view variable, Order order) {
  return order == Order::exponential ? fmt::format("c^{}", variable)
                                     : power(variable, static_cast<double>(order));
}

std::string bound_text(Order in_words, Order in_length) {
  if (in_words == Order::unknown) return {};
  Words powers{power_text("N", in_words),
               in_length == Order::unknown ? "" : power_text("L", in_length)};
  std::erase(powers, "");
  if (powers.empty()) powers = {"1"};
  return fmt::format("O({}){}", fmt::join(powers, "·"),
                     in_length == Order::unknown ? " for words of one length" : "");
}

std::string_view to_string(Agreement agreement) {
  constexpr std::array names{"", "below", "meets", "unclear", "exceeds"};
  return names.at(static_cast<std::size_t>(agreement));
}

std::string why_no_order(const Fit& fit) {
  if (fit.doubt == Doubt::between_powers) {
    const auto below =
        static_cast<int>(std::clamp(fit.exponent.value_or(Estimate{}).value, 0.0, 2.0));
    return fmt::format("it lies between {} and {}", to_string(static_cast<Order>(below)),
                       to_string(static_cast<Order>(below + 1)));
  }
  static const std::map<Doubt, std::string> reasons{
      {Doubt::not_varied, "not varied"},
      {Doubt::too_few_sizes, "too few sizes were measured"},
      {Doubt::always_zero, "always zero"},
      {Doubt::zero_in_places, "zero at some sizes"},
      {Doubt::too_steep, "it is steeper than cubic"},
      {Doubt::too_noisy, "the times vary too much"},
      {Doubt::still_steepening, "the curve is still getting steeper"},
      {Doubt::none, ""}};
  return reasons.at(fit.doubt);
}

std::string why_no_exponent(const Fit& fit) {
  if (fit.power_law()) return {};
  if (fit.order == Order::exponential) return "no power law fits: it is exponential";
  if (!fit.worst_error) return why_no_order(fit);
  if (const auto range = fit.exponent.value_or(Estimate{}).interval; range && fit.is_a_power_law())
    return fmt::format("cannot tell: anything from {} to {}", show_exponent(range->low),
                       show_exponent(range->high));
  return fmt::format("no power law fits: the best is {} off", show_percent(*fit.worst_error));
}

std::string growth_formula(const GrowthFit& fit) {
  Words measured;
  Words claimed;
  Words known;
  Words unknown;
  std::set<Agreement> agreements;
  for (std::size_t at = 0; at < fit.axes.size(); ++at) {
    const AxisFit& axis = fit.axes[at];
    const std::string_view variable = growth_variables[at];
    if (axis.series.empty()) continue;
    if (axis.fit.doubt == Doubt::always_zero) return "none";
    const std::optional<Estimate> exponent = axis.fit.power_law();
    if (!exponent) {
      unknown.emplace_back(variable);
      continue;
    }
    known.emplace_back(variable);
    measured.push_back(power(variable, exponent->value));
    if (axis.claimed) claimed.push_back(power(variable, *axis.claimed));
    agreements.insert(axis.agreement());
  }
  if (measured.empty()) return "cannot tell";
  std::string text = product(measured);
  if (!unknown.empty() && text == "constant") text += " in " + show_list(known);
  if (agreements == std::set{Agreement::meets}) {
    text += ", as claimed";
  } else if (!claimed.empty()) {
    std::string_view relation =
        agreements.contains(Agreement::unclear) ? "perhaps above" : "within";
    if (agreements.contains(Agreement::exceeds)) relation = "above";
    text += fmt::format(", {} the claimed {}", relation, product(claimed));
  }
  return unknown.empty() ? text : fmt::format("{}; cannot tell in {}", text, show_list(unknown));
}

Axis variable_axis(std::string_view variable) {
  if (variable == "N") return {"words (N)", show_count};
  if (variable == "L") return {"word length (L)", show_count};
  return {variable == "A" ? "alphabet (A)" : "ladder length", show_count};
}

std::string size_on_axis(std::string_view variable, double value) {
  const std::string number = show_count(value);
  if (variable == "N") return number + " words";
  if (variable == "L") return fmt::format("words of {} letters", number);
  return variable == "A" ? "an alphabet of " + number : fmt::format("ladders of {} words", number);
}

Show show_of(const Measure& measure) {
  if (measure.unit == Unit::nanoseconds) return show_time;
  return measure.unit == Unit::bytes ? show_bytes : Show{show_count};
}

std::string capitalised(std::string text) {
  text.front() = static_cast<char>(std::toupper(text.front()));
  return text;
}

}  // namespace ladder
