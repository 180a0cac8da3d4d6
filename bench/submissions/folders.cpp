#include "bench/submissions/folders.hpp"

#include <algorithm>

#include "bench/languages/language.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

bool has_extension_among(const fs::path& file, std::initializer_list<const char*> extensions) {
  const std::string extension = fold(printable(file.extension().string()));
  return std::ranges::any_of(extensions, [&](const char* one) { return extension == one; });
}

bool is_part_of_an_environment(const std::string& name) {
  return std::ranges::any_of(
      std::array{"pyvenv.cfg", "CACHEDIR.TAG", "bin", "etc", "include", "Include", "lib", "lib64",
                 "Lib", "man", "Scripts", "share"},
      [&](const char* part) { return name == part; });
}

bool is_part_of_marks(const std::string& name) {
  return name == "feedback" || name == "gradescope" || name.starts_with("grades.") ||
         name.starts_with("for-canvas.") || name.starts_with("for-moodle.");
}

bool is_only_an_environment(const fs::path& folder, const FileTree& tree) {
  const auto is_its_own = [](const std::string& entry) {
    return is_clutter(entry) || is_part_of_an_environment(entry);
  };
  return folder.filename() == "env" || std::ranges::all_of(tree.names_in(folder), is_its_own);
}

void add_files(const fs::path& folder, const fs::path& root, const FileTree& tree,
               FileTree::Kind wanted, Paths& files) {
  for (const fs::path& path : contents_of(folder, tree)) {
    const FileTree::Kind kind = tree.kind_of(path, root);
    if (kind == wanted) files.push_back(path);
    if (kind == FileTree::Kind::folder) add_files(path, root, tree, wanted, files);
  }
}

}  // namespace

bool is_clutter(const std::string& name) {
  return name.starts_with('.') || name == "__pycache__" || name == "__MACOSX" ||
         name == "node_modules" || name == "venv" || name == "site-packages" ||
         name == "ladder-failures";
}

bool is_incidental(const fs::path& entry) {
  if (fs::is_directory(entry)) return false;
  return is_header(entry) || entry.filename().string().starts_with("__") ||
         has_extension_among(
             entry, {"",      ".ans",    ".bat", ".cfg",  ".class", ".cmake", ".csv",   ".dat",
                     ".dict", ".gradle", ".iml", ".in",   ".ini",   ".json",  ".jsonl", ".lock",
                     ".log",  ".md",     ".mod", ".o",    ".out",   ".pyc",   ".sh",    ".sum",
                     ".toml", ".tsv",    ".txt", ".xlsx", ".xml",   ".yaml",  ".yml"});
}

bool is_document(const fs::path& entry) {
  return !fs::is_directory(entry) &&
         has_extension_among(entry, {".doc", ".docx", ".gif", ".jpeg", ".jpg", ".odt", ".pdf",
                                     ".png", ".rtf", ".svg"});
}

bool is_made_by_a_tool(const fs::path& path, const FileTree& tree) {
  const auto lies_beside = [&](const char* name) {
    return tree.real_path(path.parent_path() / name).has_value();
  };
  if (is_part_of_an_environment(path.filename()) && lies_beside("pyvenv.cfg")) return true;
  if (is_part_of_marks(path.filename()) && lies_beside("grades.jsonl")) return true;
  if (tree.kind_of(path, path) != FileTree::Kind::folder) return false;
  const auto has = [&](const char* name) { return tree.real_path(path / name).has_value(); };
  return (has("pyvenv.cfg") && is_only_an_environment(path, tree)) ||
         (has(".lock") && (has("grades.jsonl") || has("samples.jsonl"))) ||
         (has("report.html") && has("cells.csv")) || (has("history.html") && has("cache")) ||
         (path.filename() == "ladder" && has("CACHEDIR.TAG"));
}

Paths contents_of(const fs::path& folder, const FileTree& tree) {
  Words names = tree.names_in(folder);
  std::ranges::sort(names);
  Paths paths;
  for (const std::string& name : names) {
    if (!is_clutter(name) && !is_made_by_a_tool(folder / name, tree))
      paths.push_back(folder / name);
  }
  return paths;
}

Paths files_under(const fs::path& folder, const FileTree& tree, FileTree::Kind wanted) {
  Paths files;
  add_files(folder, folder, tree, wanted, files);
  return files;
}

}  // namespace ladder
