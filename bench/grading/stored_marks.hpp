// What a line of grades.jsonl must hold, so that an edit is refused at its line.
#pragma once

#include <nlohmann/json.hpp>

namespace ladder {

/// Such as "row.score should be a number or null". Empty if the line can be used.
std::string fault_in_line(const nlohmann::ordered_json& line);

}  // namespace ladder
