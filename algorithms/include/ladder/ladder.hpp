// Everything that the library offers. See docs/library.md.
#pragma once

#include <ladder/dictionary.hpp>
#include <ladder/finder.hpp>
#include <ladder/rules.hpp>
#include <ladder/solver.hpp>
