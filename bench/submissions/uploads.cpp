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

bool has_solution(const Submission& submission) {
  return std::ranges::any_of(files_under(submission.folder), [&](const fs::path& file) {
    return has_entry(file, submission.assignment);
  });
}

void unpack_in_place(const fs::path& archive, const fs::path& folder, Allowance& allowance) {
  const TemporaryFolder aside;
  fs::rename(archive, aside / "archive");
  try {
    unpack(aside / "archive", folder, allowance, is_clutter);
  } catch (const BadArchive& error) {
    throw BadArchive("{}: {}", display_name(archive.filename()), error.what());
  }
}

void gather(const std::vector<Upload>& uploads, Submission& submission, Allowance& allowance) {
  submission.folder = submission.unpacked.emplace_back(std::make_shared<TemporaryFolder>())->path();
  const auto add = [&](const fs::path& file, const fs::path& name) {
    make_folder((submission.folder / name).parent_path());
    fs::remove_all(submission.folder / name);
    fs::copy_file(file, submission.folder / name);
  };
  for (const auto& [path, name, is_resubmitted] : uploads) {
    if (fs::is_directory(path)) {
      if (const Paths shut = files_under(path, {}, FileTree::Kind::unreadable); !shut.empty())
        throw InputError("Ladder may not read {}", display_name(shut[0].lexically_relative(path)));
      for (const fs::path& file : files_under(path)) add(file, file.lexically_relative(path));
      continue;
    }
    add(path, name);
    // An earlier solution would otherwise keep a later archive shut.
    if (is_resubmitted && is_archive(path) && has_solution(submission))
      unpack_in_place(submission.folder / name, submission.folder, allowance);
  }
}

/// Those that the folder has, unless it has a solution already.
Paths archives_to_open(const Submission& submission) {
  if (has_solution(submission)) return {};
  Paths files = files_under(submission.folder);
  std::erase_if(files, std::not_fn(is_archive));
  return files;
}

}  // namespace

void open_uploads(const std::vector<Upload>& uploads, Submission& submission) try {
  const bool is_one_folder = uploads.size() == 1 && fs::is_directory(uploads[0].path);
  if (is_one_folder) submission.folder = fs::canonical(uploads[0].path);
  if (is_one_folder && ::access(submission.folder.c_str(), R_OK | X_OK) != 0)
    file_error("read", uploads[0].name);
  Allowance allowance{64 * mebibyte};
  if (!is_one_folder || !archives_to_open(submission).empty())
    gather(uploads, submission, allowance);

  constexpr int most_depth = 3;  // An archive can hold itself.
  for (int depth = 0; depth < most_depth; ++depth) {
    const Paths archives = archives_to_open(submission);
    for (const fs::path& archive : archives)
      unpack_in_place(archive, archives.size() == 1 ? archive.parent_path() : archive, allowance);
  }
  choose_solution(submission);
} catch (const fs::filesystem_error& error) {
  submission.trouble = {
      Status::unjudged,
      fmt::format("{}: {}", display_name(error.path1().filename()), error.code().message())};
} catch (const BadArchive& error) {
  submission.trouble = {Status::unjudged, error.what(), /*is_about_the_files=*/true};
} catch (const InputError& error) {
  submission.trouble = {Status::unjudged, error.what()};
}

}  // namespace ladder
