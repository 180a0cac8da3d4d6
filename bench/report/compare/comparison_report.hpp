// What `compare` found, for people and for programs.
#pragma once

#include "bench/gate/compare_solvers.hpp"
#include "bench/report/document.hpp"
#include "bench/report/json.hpp"
#include "bench/report/junit.hpp"

namespace ladder {

Document comparison_document(const GateResult& result);
Json comparison_json(const GateResult& result);
std::vector<TestCase> comparison_tests(const GateResult& result);

/// What may have spoiled it, such as another compiler or a busy machine.
Words comparison_warnings(const GateResult& result);

/// Whether the gate passed, and if it could not tell, what would help.
std::string conclusion(const Comparison& comparison);

// `history` shows figures in the same way.

/// Its verdict in a word that suits it, such as "larger" or "fixed".
std::string verdict_word(const Figure& figure, const Comparison& comparison);

/// Its old and its new value. Both are empty for work counts that are unchanged.
std::array<std::string, 2> figure_values(const Figure& figure);

/// Such as "1.20 ms, was 1.00 ms".
std::string figure_detail(const Figure& figure);

/// A table of these figures, and then what explains any of them: a cause, or the functions that
/// moved most.
std::vector<Block> figure_blocks(const std::vector<Figure>& figures, const Comparison& comparison,
                                 Depth depth);

Json figure_json(const Figure& figure, const Comparison& comparison);

}  // namespace ladder
