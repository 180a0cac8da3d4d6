#include "bench/report/curve_text.hpp"

#include <cmath>
#include <map>

#include <fmt/format.h>

#include "bench/report/growth_text.hpp"

namespace ladder {
namespace {

std::string growth_clause(const Fit& fit, const Curve& curve) {
  if (curve.fit.order == Order::exponential) return ", and the whole grows exponentially with N";
  if (fit.order == Order::constant) return ", and does not grow with N";
  if (fit.order != Order::unknown) return ", and grows as " + growth_mark(fit);
  const std::string why =
      curve.why_untimed.empty() ? "it has too few samples on a smaller list" : curve.why_untimed;
  return ". Cannot tell how it grows: " + (fit.exponent ? why_no_order(fit) : why);
}

/// Empty unless the exponent is plainly not the whole number that its class stands for.
std::string why_class_differs(const Fit& fit) {
  constexpr double unremarkable = 0.15;  // A reader rounds this much away unasked.
  if (fit.order == Order::unknown || !fit.exponent) return {};
  const auto power = static_cast<double>(fit.order);
  const Estimate& exponent = *fit.exponent;
  if (std::abs(exponent.value - power) <= unremarkable) return {};
  if (exponent.surely_above(power))
    return fmt::format("; a logarithm or the caches can lift an exponent this far above {}", power);
  if (exponent.surely_below(power))
    return fmt::format("; smaller terms can hold an exponent this far below {}", power);
  return {};
}

}  // namespace

std::string why_no_order(const Curve& curve) {
  return curve.why_untimed.empty() ? why_no_order(curve.fit) : curve.why_untimed;
}

std::string growth_sentence(const Curve& curve) {
  const Fit& fit = curve.fit;
  std::string text = fit.order == Order::unknown
                         ? fmt::format("cannot tell in {}: {}", curve.variable, why_no_order(curve))
                         : fmt::format("{} in {}", to_string(fit.order), curve.variable);
  if (curve.is_of_a_wrong_program && fit.order != Order::unknown) text += " while it is wrong";
  if (fit.exponent && fit.exponent->interval) {
    text += fmt::format(" (exponent {}, {} to {})", show_exponent(fit.exponent->value),
                        show_exponent(fit.exponent->interval->low),
                        show_exponent(fit.exponent->interval->high));
  } else if (fit.doubling && fit.doubling->interval) {
    text += fmt::format(" (the time doubles every {} words, {} to {})",
                        show_number(fit.doubling->value), show_number(fit.doubling->interval->low),
                        show_number(fit.doubling->interval->high));
  } else {
    return text;
  }
  return fmt::format("{}, on {} of {} to {} {}{}", text, curve.shape, show_count(fit.sizes.low),
                     show_count(fit.sizes.high), curve.variable == "N" ? "words" : "letters",
                     why_class_differs(fit));
}

std::string shape_note(std::string_view joint, std::string_view shape) {
  static const std::map<std::string_view, std::string_view> notes{
      {"barbells",
       "a barbell is two bushy groups of words with one bridge, so a search visits nearly all"},
      {"chains", "a chain is one long ladder"},
      {"chains of diamonds", "each diamond doubles the number of shortest ladders"}};
  return notes.contains(shape) ? fmt::format("{}{}", joint, notes.at(shape)) : "";
}

CurveRow curve_row(const Curve& curve) {
  return {.order = curve.fit.order,
          .exponent = curve.fit.exponent,
          .why_not = why_no_order(curve),
          .sentence = growth_sentence(curve),
          .shape = std::string(curve.shape),
          .is_of_a_wrong_program = curve.is_of_a_wrong_program,
          .samples = medians_by_size(curve.samples)};
}

std::string growth_mark(const Fit& fit) {
  if (fit.order == Order::unknown) return {};
  return fit.order == Order::constant ? "flat" : power_text("N", fit.order);
}

std::string blame_sentence(const Blame& blame, const Curve& curve) {
  if (blame.lines.empty())
    return fmt::format("Cannot tell which line takes the time: {}.", blame.why_not);
  const LineShare& top = blame.lines.front();
  return fmt::format("Line {}{} takes {} of the time{}.", top.line,
                     blame.sources.size() > 1
                         ? " of " + display_name(std::filesystem::path(top.file).filename())
                         : "",
                     show_percent(top.share), growth_clause(top.growth, curve));
}

}  // namespace ladder
