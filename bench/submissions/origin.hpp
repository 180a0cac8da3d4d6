#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace ladder {

/// Where a solver was found, which tells it from others from one run to the next.
struct Origin {
  std::vector<std::filesystem::path> paths;  ///< Its file or folder, or a student's uploads.
  std::string function;                      ///< For any solution in a file but the first.
  std::filesystem::path class_path;          ///< The rest is only for a member of a class.
  std::string student;
  std::string id;  ///< In a learning system.
};

}  // namespace ladder
