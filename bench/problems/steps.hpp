// What the problems whose answers are ladders share.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "bench/problems/problem.hpp"

namespace ladder {

/// Discarded if it is not JSON. Nothing, as a language writes it, becomes an empty list.
nlohmann::json parse_list(std::string_view answer);

/// Nothing unless it is a list of strings.
std::optional<Words> as_words(const nlohmann::json& list);

/// The words with arrows between them, and only the ends of a long ladder.
std::string show_steps(const Words& ladder);

/// Why these words, of which there are some, are not a shortest ladder; nothing if they are.
std::optional<std::string> ladder_fault(const Words& ladder, const Question& question);

}  // namespace ladder
