#include "datasets/units.hpp"

#include <array>
#include <cmath>

#include <fmt/format.h>

namespace ladder {
namespace {

std::string scaled(double value, const std::array<std::string_view, 4>& units) {
  std::size_t unit = 0;
  for (; value >= 999.5 && unit + 1 < units.size(); ++unit) value /= 1000;
  return fmt::format("{} {}", show_number(value), units[unit]);
}

}  // namespace

std::string show_time(double nanoseconds) { return scaled(nanoseconds, {"ns", "µs", "ms", "s"}); }

std::string show_times(double low, double high) {
  std::string from = show_time(low);
  const std::string to = show_time(high);
  if (const std::size_t unit = from.find(' '); to.ends_with(from.substr(unit))) from.resize(unit);
  return fmt::format("{} to {}", from, to);
}

std::string show_bytes(double bytes) {
  return bytes < 100 ? show_count(bytes) + " B" : scaled(bytes, {"B", "kB", "MB", "GB"});
}

std::string show_count(double count) {
  std::string digits = fmt::format("{:.0f}", count);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string show_count(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", show_count(static_cast<double>(count)), noun,
                     count == 1 ? "" : "s");
}

std::string show_size(std::size_t words, std::size_t letters) {
  return fmt::format("{} of {}", show_count(words, "word"), show_count(letters, "letter"));
}

std::string show_margin(double ratio) {
  return ratio < 2 ? fmt::format("{:.0f}%", std::max(1.0, std::ceil(100 * (ratio - 1))))
                   : fmt::format("{}×", show_number(ratio));
}

std::string show_fine_ratio(double ratio) {
  if (ratio < 0.1) return fmt::format("{:.3g}", ratio);
  return ratio < 10 ? fmt::format("{:.3f}", ratio) : show_number(ratio);
}

std::string show_factor(double ratio) {
  return (ratio < 1.1 ? show_fine_ratio(ratio) : show_number(ratio)) + "×";
}

std::string show_exponent(double exponent) {
  return fmt::format("{:.2f}", std::abs(exponent) < 0.005 ? 0 : exponent);
}

std::string show_percent(double share) {
  return share < 0.005 ? "<1%" : fmt::format("{:.0f}%", 100 * share);
}

std::string show_list(const std::vector<std::string>& items) {
  std::string text;
  for (const std::string& item : items) {
    if (&item != items.data()) text += &item == &items.back() ? " and " : ", ";
    text += item;
  }
  return text;
}

std::string show_number(double value) {
  if (value == 0) return "0";
  if (value < 99.95) return fmt::format("{:.{}f}", value, value < 9.995 ? 2 : 1);
  return show_count(to_three_figures(value));
}

double to_three_figures(double value) {
  const double step = std::pow(10, std::floor(std::log10(value)) - 2);
  return std::round(value / step) * step;
}

}  // namespace ladder
