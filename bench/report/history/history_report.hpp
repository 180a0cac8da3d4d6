// What `history` found, for people and for programs.

#pragma once

#include "bench/gate/history.hpp"
#include "bench/report/document.hpp"
#include "bench/report/json.hpp"
#include "bench/report/junit.hpp"

namespace ladder {

Json history_json(const History& history);

// These are made from that.
Table commits_table(const Json& history);
std::string history_text(const Json& history);
std::string history_markdown(const Json& history, const History& found);
Document history_document(const Json& history);
std::vector<TestCase> history_tests(const Json& history);

}  // namespace ladder
