// What a folder holds, less what no person put there.

#pragma once

#include "bench/submissions/file_tree.hpp"

namespace ladder {

/// A hidden entry, or what a tool leaves behind.
bool is_clutter(const std::string& name);

/// Notes, data, settings and what a build leaves. Any other file might be someone's work.
bool is_incidental(const std::filesystem::path& entry);

/// A report or a picture, which may be handed in but is no program.
bool is_document(const std::filesystem::path& entry);

/// A virtual environment, or what one of our own commands wrote. Where one of those shares a folder
/// with someone's work, its parts are so, and the folder is not.
bool is_made_by_a_tool(const std::filesystem::path& path, const FileTree& tree = {});

/// In order, less both of those.
Paths contents_of(const std::filesystem::path& folder, const FileTree& tree = {});

/// The same at every depth, less the folders themselves and any link that leads out of this one.
/// Whatever may not be read is left out, unless that is the kind that is wanted.
Paths files_under(const std::filesystem::path& folder, const FileTree& tree = {},
                  FileTree::Kind wanted = FileTree::Kind::file);

}  // namespace ladder
