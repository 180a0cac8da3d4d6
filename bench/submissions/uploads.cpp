#include "bench/submissions/uploads.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "bench/submissions/entry_points.hpp"
#include "bench/submissions/folders.hpp"
#include "bench/system/archive.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

void gather(const std::vector<Upload>& uploads, Submission& submission) {
  submission.folder = submission.unpacked.emplace_back(std::make_shared<TemporaryFolder>())->path();
  const auto add = [&](const fs::path& file, const fs::path& name) {
    make_folder((submission.folder / name).parent_path());
    fs::remove(submission.folder / name);
    fs::copy_file(file, submission.folder / name);
  };
  for (const auto& [path, name] : uploads) {
    if (!fs::is_directory(path)) {
      add(path, name);
      continue;
    }
    if (const Paths shut = files_under(path, {}, FileTree::Kind::unreadable); !shut.empty())
      throw InputError("Ladder may not read {}", display_name(shut[0].lexically_relative(path)));
    for (const fs::path& file : files_under(path)) add(file, file.lexically_relative(path));
  }
}

/// Those that the folder has, unless it has a solution already.
Paths archives_to_open(const Submission& submission) {
  Paths files = files_under(submission.folder);
  if (std::ranges::any_of(
          files, [&](const fs::path& file) { return has_entry(file, submission.assignment); }))
    return {};
  std::erase_if(files, std::not_fn(is_archive));
  return files;
}

}  // namespace

void open_uploads(const std::vector<Upload>& uploads, Submission& submission) try {
  const bool is_one_folder = uploads.size() == 1 && fs::is_directory(uploads[0].path);
  if (is_one_folder) submission.folder = fs::canonical(uploads[0].path);
  if (is_one_folder && ::access(submission.folder.c_str(), R_OK | X_OK) != 0)
    file_error("read", uploads[0].name);
  if (!is_one_folder || !archives_to_open(submission).empty()) gather(uploads, submission);

  constexpr int most_depth = 3;
  Allowance allowance{64 * mebibyte};
  for (int depth = 0; depth < most_depth; ++depth) {
    const Paths archives = archives_to_open(submission);
    for (const fs::path& archive : archives) {
      const TemporaryFolder aside;
      fs::rename(archive, aside / "archive");
      try {
        unpack(aside / "archive", archives.size() == 1 ? archive.parent_path() : archive, allowance,
               is_clutter);
      } catch (const BadArchive& error) {
        submission.trouble = {Status::unjudged,
                              fmt::format("{}: {}", display_name(archive.filename()), error.what()),
                              /*is_about_the_files=*/true};
        return;
      }
    }
  }
  choose_solution(submission);
} catch (const fs::filesystem_error& error) {
  submission.trouble = {
      Status::unjudged,
      fmt::format("{}: {}", display_name(error.path1().filename()), error.code().message())};
} catch (const InputError& error) {
  submission.trouble = {Status::unjudged, error.what()};
}

}  // namespace ladder
