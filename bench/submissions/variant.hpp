// How a user's solver is built and run, where that is not the usual way.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "datasets/text.hpp"

namespace ladder {

/// Values by their names.
using Parameters = std::map<std::string, std::string>;

struct Variant {
  // These two are for C++, and are as they were typed.
  std::string compiler;  ///< Empty: the usual one.
  std::string flags;

  Parameters parameters;  ///< Each is a variable in its environment.
};

/// The values that each parameter takes, by its name.
using Variations = std::map<std::string, Words>;

// These two throw InputError.

void add_variation(Variations& variations, const std::string& name, const Words& values);

/// From NAME=A,B. A comma after a backslash is part of a value.
void add_variation(Variations& variations, std::string_view typed);

/// What `add_variation` reads as this one value.
std::string as_typed(const std::string& name, const std::string& value);

/// One for each combination of the values, which replace {NAME} in its compiler and its flags.
std::vector<Variant> variants_of(const Variant& usual, const Variations& variations);

/// Such as "EFFORT=4, LEVEL=2".
std::string parameters_text(const Parameters& parameters);

/// What follows a solver's name, such as " (EFFORT=4)". Empty if there are none.
std::string name_ending(const Parameters& parameters);

}  // namespace ladder
