#include "bench/check/export.hpp"

#include <fmt/ranges.h>

#include "bench/system/files.hpp"
#include "datasets/input_error.hpp"

namespace ladder {

void export_cases(const Cases& cases, const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  const auto numbered = [&](std::size_t number, std::string_view extension) {
    return folder / fmt::format("{:04}.{}", number, extension);
  };
  const fs::path all = folder / "cases.jsonl";
  if (fs::exists(all) != fs::exists(numbered(1, "in"))) {
    throw InputError("{} has cases that are not from an export; choose another folder",
                     display_name(folder));
  }
  write_file(all, cases_text(cases));
  std::size_t number = 0;
  for (const auto& [words, query, shape, lane] : cases) {
    write_file(numbered(++number, "in"), fmt::format("{} {}\n{}\n{}\n", query.begin, query.end,
                                                     words->size(), fmt::join(*words, " ")));
    write_file(numbered(number, "ans"), fmt::format("{}\n", query.length));
  }
  while (fs::remove(numbered(++number, "in"))) fs::remove(numbered(number, "ans"));
}

}  // namespace ladder
