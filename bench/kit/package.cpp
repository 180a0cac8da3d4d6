#include "bench/kit/package.hpp"

#include <set>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "bench/tasks/test_files.hpp"
#include "datasets/input_error.hpp"

namespace ladder {

std::string_view kit_file(std::string_view name);  // Embedded by the build.

namespace {

/// Each line has the fingerprint of a file as it was written, and then its path.
constexpr const char* manifest_name = ".written";

/// Those of an earlier set that are still as they were written.
std::set<std::string> replaceable_in(const std::filesystem::path& folder) {
  std::set<std::string> paths;
  if (!std::filesystem::exists(folder / manifest_name)) return paths;
  for_each_line(
      read_file(folder / manifest_name), [&](std::string_view line, std::size_t /*number*/) {
        const std::string_view written = take_field(line);
        const std::filesystem::path file = (folder / line).lexically_normal();
        if (is_within(file, (folder / "").lexically_normal().parent_path()) &&
            std::filesystem::is_regular_file(file) && fingerprint(read_file(file)) == written)
          paths.emplace(line);
      });
  return paths;
}

}  // namespace

PackageFiles package_files(const Kit& kit) {
  PackageFiles files;
  for (const JudgeTest& test : kit.tests) {
    const char* group = test.kind == JudgeTest::Kind::sample ? "sample" : "secret";
    for (const auto& [extension, text] : test_files(kit.task, test.cases))
      files[fmt::format("data/{}/{}{}", group, test.name, extension)] = text;
    files["cases.jsonl"] += cases_text(test.cases);
  }
  const bool is_in_any_order =
      kit.task.form->holds == AnswerForm::Holds::ladders && !kit.task.notation.is_sorted;
  std::string& script = files["run.sh"] = kit_file("run.sh");
  boost::replace_first(script, "@SECONDS@", fmt::to_string(kit.task.time_limit));
  boost::replace_first(script, "@ORDER@", is_in_any_order ? "sort" : "cat");
  boost::replace_first(script, "@DIFFERENT@",
                       kit.task.form->holds == AnswerForm::Holds::ladder
                           ? "another answer; see README.txt"
                           : "wrong");
  boost::replace_first(script, "@FILE@", boost::replace_all_copy(kit.task.file, "'", R"('\'')"));
  return files;
}

void write_package(const PackageFiles& files, const std::filesystem::path& folder) {
  const std::set<std::string> earlier = replaceable_in(std::filesystem::absolute(folder));
  std::string manifest;
  for (const auto& [path, text] : files) {
    if (std::filesystem::exists(folder / path) && !earlier.contains(path)) {
      throw InputError(
          "{} is not as an earlier set left it, and would be overwritten; move it, or choose "
          "another --out",
          display_name(folder / path));
    }
    manifest += fmt::format("{} {}\n", fingerprint(text), path);
  }
  for (const std::string& path : earlier) std::filesystem::remove(folder / path);
  write_file(folder / manifest_name, manifest);
  for (const auto& [path, text] : files) write_file(folder / path, text);
}

}  // namespace ladder
