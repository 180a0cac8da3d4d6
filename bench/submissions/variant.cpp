#include "bench/submissions/variant.hpp"

#include <algorithm>
#include <cctype>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/ranges.h>

#include "datasets/input_error.hpp"

namespace ladder {
namespace {

/// Each is built and checked, and all their processes are alive together.
constexpr std::size_t most_variants = 64;

bool is_a_variable(const std::string& name) {
  const auto is_part = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; };
  return !name.empty() && std::ranges::all_of(name, is_part) &&
         std::isdigit(static_cast<unsigned char>(name.front())) == 0;
}

}  // namespace

void add_variation(Variations& variations, const std::string& name, const Words& values) {
  if (!is_a_variable(name)) {
    throw InputError(R"("{}" cannot be a parameter's name; use letters, digits and _, as in DEPTH)",
                     printable(name));
  }
  if (name.starts_with("LADDER_"))
    throw InputError("{}: names that start with LADDER_ are Ladder's own", name);
  for (const std::string& value : values) {
    if (std::ranges::count(values, value) > 1)
      throw InputError(R"({} has the value "{}" twice)", name, printable(value));
  }
  if (!variations.emplace(name, values).second)
    throw InputError("{0} is varied twice; give all its values at once, as in {0}=1,2", name);
  std::size_t combinations = 1;
  for (const auto& [other, its_values] : variations) combinations *= its_values.size();
  if (combinations > most_variants) {
    throw InputError("the parameters have {} combinations, and a run takes at most {}",
                     combinations, most_variants);
  }
}

void add_variation(Variations& variations, std::string_view typed) {
  const std::size_t equals = typed.find('=');
  if (equals == std::string_view::npos)
    throw InputError(R"(--vary "{}": expected NAME=A,B, as in DEPTH=1,2,4)", printable(typed));
  Words values(1);
  for (const char byte : typed.substr(equals + 1)) {
    if (byte != ',') {
      values.back() += byte;
    } else if (values.back().ends_with('\\')) {
      values.back().back() = ',';
    } else {
      values.emplace_back();
    }
  }
  for (std::string& value : values) value = std::string(trim(value));
  add_variation(variations, std::string(trim(typed.substr(0, equals))), values);
}

std::string as_typed(const std::string& name, const std::string& value) {
  return name + '=' + boost::replace_all_copy(value, ",", "\\,");
}

std::vector<Variant> variants_of(const Variant& usual, const Variations& variations) {
  std::vector<Variant> variants{usual};
  for (const auto& [name, values] : variations) {
    std::vector<Variant> with_this_one;
    for (const Variant& so_far : variants) {
      for (const std::string& value : values) {
        Variant& variant = with_this_one.emplace_back(so_far);
        variant.parameters[name] = value;
        boost::replace_all(variant.compiler, '{' + name + '}', value);
        boost::replace_all(variant.flags, '{' + name + '}', value);
      }
    }
    variants = std::move(with_this_one);
  }
  return variants;
}

std::string parameters_text(const Parameters& parameters) {
  Words settings;
  for (const auto& [name, value] : parameters) settings.push_back(name + '=' + escaped(value));
  return fmt::to_string(fmt::join(settings, ", "));
}

std::string name_ending(const Parameters& parameters) {
  return parameters.empty() ? "" : " (" + parameters_text(parameters) + ')';
}

}  // namespace ladder
