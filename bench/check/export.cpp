#include "bench/check/export.hpp"

#include <fmt/format.h>

#include "bench/system/files.hpp"
#include "bench/tasks/test_files.hpp"
#include "datasets/input_error.hpp"

namespace ladder {

void export_cases(const Task& task, const Cases& cases, const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  const auto numbered = [&](std::size_t number, std::string_view extension) {
    return folder / fmt::format("{:04}{}", number, extension);
  };
  const fs::path all = folder / "cases.jsonl";
  if (fs::exists(all) != fs::exists(numbered(1, ".in"))) {
    throw InputError("{} has cases that are not from an export; choose another folder",
                     display_name(folder));
  }
  for (std::size_t number = 1; fs::exists(numbered(number, ".in")); ++number) {
    for (const char* extension : {".in", ".ans", ".args", ".words"})
      fs::remove(numbered(number, extension));
  }
  write_file(all, cases_text(cases));
  for (std::size_t at = 0; at < cases.size(); ++at) {
    for (const auto& [extension, text] : test_files(task, {&cases[at], 1}))
      write_file(numbered(at + 1, extension), text);
  }
}

}  // namespace ladder
