#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "bench/system/descriptor.hpp"

namespace ladder {

using Paths = std::vector<std::filesystem::path>;

/// A file's bytes as they are. Like the others here, it throws InputError with the cause.
std::string read_file(const std::filesystem::path& path);

/// Makes the folder if need be. If writing fails, an earlier file is left as it was.
void write_file(const std::filesystem::path& path, std::string_view contents);

/// Throws InputError if the output, under any name, is one of the inputs.
void refuse_to_overwrite(const std::filesystem::path& output,
                         const std::vector<std::filesystem::path>& inputs);

/// The path in a form that no program takes for an option.
std::string as_argument(const std::string& path);

/// An executable script or binary.
bool is_program(const std::filesystem::path& file);

void make_folder(const std::filesystem::path& path);

/// Throws the InputError for a failed system call on this file.
[[noreturn]] void file_error(std::string_view doing, const std::filesystem::path& path);

void write_all(const Descriptor& file, std::string_view bytes, const std::filesystem::path& path);

/// Sixteen hexadecimal digits that are the same for the same bytes, on any machine.
std::string fingerprint(std::string_view bytes);

/// The same for a file's bytes, which are read a piece at a time.
std::string fingerprint_of_file(const std::filesystem::path& path);

/// Whether the path is the folder or lies in it. Both must be in one form, such as canonical.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);

/// Cut to so many bytes, keeping its start and its extension. Names that differ still do.
std::string shortened(const std::string& name, std::size_t most_bytes);

}  // namespace ladder
