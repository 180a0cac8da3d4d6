#pragma once

#include "bench/languages/language.hpp"

namespace ladder {

/// The addresses that cpp_sampler.cpp wrote, as lines. Inlined calls are frames too.
Stacks read_cpp_samples(const Job& job, const Paths& files);

}  // namespace ladder
