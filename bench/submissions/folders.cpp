#include "bench/submissions/folders.hpp"

#include <algorithm>

namespace ladder {
namespace {

namespace fs = std::filesystem;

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

bool is_made_by_a_tool(const fs::path& folder, const FileTree& tree) {
  if (tree.kind_of(folder, folder) != FileTree::Kind::folder) return false;
  const auto has = [&](const char* name) { return tree.real_path(folder / name).has_value(); };
  return has("pyvenv.cfg") || (has(".lock") && (has("grades.jsonl") || has("samples.jsonl"))) ||
         (has("report.html") && has("cells.csv")) || (has("history.html") && has("cache"));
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
