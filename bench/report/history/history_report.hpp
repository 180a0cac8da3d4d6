// What `history` found, for people and for programs.

#pragma once

#include "bench/gate/history.hpp"
#include "bench/report/document.hpp"
#include "bench/report/json.hpp"
#include "bench/report/junit.hpp"

namespace ladder {

Document history_document(const History& history);
Json history_json(const History& history);
std::vector<TestCase> history_tests(const History& history);

/// Which commits are to blame, and of which that cannot be told. There is at least one sentence.
Words history_findings(const History& history);

/// Such as "slower", "unchanged" or "wrong".
std::string revision_result(const Revision& revision);

/// Why the commit has no verdict. Empty if it has one.
std::string why_open(const Revision& revision, const History& history);

/// That of its time or count that rose most, if it was measured.
std::optional<Estimate> lead_ratio(const Revision& revision);

}  // namespace ladder
