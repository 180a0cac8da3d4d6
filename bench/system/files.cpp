#include "bench/system/files.hpp"

#include <cstring>
#include <fstream>
#include <memory>

#include <sys/stat.h>
#include <xxhash.h>

#include "datasets/input_error.hpp"
#include "datasets/text.hpp"

namespace ladder {

namespace {

/// The descriptor of ours that the path names, as /dev/stdout does. Opening that anew would empty
/// it.
std::optional<int> own_stream(const std::filesystem::path& path) {
  struct stat named{};
  if (::stat(path.c_str(), &named) != 0) return std::nullopt;
  const bool is_numbered = path.parent_path() == "/dev/fd" || path.parent_path() == "/proc/self/fd";
  if (is_numbered) return parse_number<int>(path.filename().string());
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    struct stat open{};
    if (::fstat(stream, &open) == 0 && open.st_dev == named.st_dev && open.st_ino == named.st_ino)
      return stream;
  }
  return std::nullopt;
}

void read_in_pieces(const std::filesystem::path& path, auto take) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.is_open()) file_error("read", path);
  std::vector<char> piece(1U << 16U);
  for (ssize_t size = 0; (size = ::read(file.get(), piece.data(), piece.size())) != 0;) {
    if (size < 0) file_error("read", path);
    take(std::string_view(piece.data(), static_cast<std::size_t>(size)));
  }
}

}  // namespace

void file_error(std::string_view doing, const std::filesystem::path& path) {
  const char* cause = std::strerror(errno);
  throw InputError("cannot {} {}: {}", doing, display_name(path), cause);
}

std::string read_file(const std::filesystem::path& path) {
  std::string contents;
  read_in_pieces(path, [&](std::string_view piece) { contents += piece; });
  return contents;
}

void write_all(const Descriptor& file, std::string_view bytes, const std::filesystem::path& path) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(file.get(), bytes.data(), bytes.size());
    if (written < 0) file_error("write", path);
    bytes.remove_prefix(static_cast<std::size_t>(written));
  }
}

bool is_program(const std::filesystem::path& file) {
  std::string magic(4, ' ');
  std::ifstream(file).read(magic.data(), std::ssize(magic));
  return ::access(file.c_str(), X_OK) == 0 && (magic.starts_with("#!") || magic == "\177ELF");
}

void make_folder(const std::filesystem::path& path) {
  std::error_code error;
  if (!path.empty()) std::filesystem::create_directories(path, error);
  if (error) throw InputError("cannot make the folder {}: {}", display_name(path), error.message());
}

void write_file(const std::filesystem::path& path, std::string_view contents) {
  if (const auto stream = own_stream(path)) {
    std::ignore = std::fflush(nullptr);
    return write_all(Descriptor(::dup(*stream)), contents, path);
  }
  make_folder(path.parent_path());
  // A link or a device is written through and never replaced.
  const auto status = std::filesystem::symlink_status(path);
  const bool in_place =
      std::filesystem::exists(status) && !std::filesystem::is_regular_file(status);
  const std::string draft =
      in_place ? path : path.parent_path() / fmt::format(".ladder-{}.part", ::gettid());
  try {
    Descriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    if (!file.is_open()) file_error("write", path);
    write_all(file, contents, path);
    if (!file.close()) file_error("write", path);
    if (!in_place && ::rename(draft.c_str(), path.c_str()) != 0) file_error("write", path);
  } catch (const InputError&) {
    if (!in_place) ::unlink(draft.c_str());
    throw;
  }
}

void refuse_to_overwrite(const std::filesystem::path& output,
                         const std::vector<std::filesystem::path>& inputs) {
  std::error_code missing;
  if (!std::filesystem::is_regular_file(output, missing)) return;
  for (const std::filesystem::path& input : inputs) {
    if (std::filesystem::equivalent(output, input == "-" ? "/dev/stdin" : input, missing))
      throw InputError("{} is one of this command's inputs; write to another file",
                       display_name(output));
  }
}

std::string as_argument(const std::string& path) {
  return path.starts_with('-') ? "./" + path : path;
}

std::string fingerprint(std::string_view bytes) {
  return fmt::format("{:016x}", XXH64(bytes.data(), bytes.size(), 0));
}

std::string fingerprint_of_file(const std::filesystem::path& path) {
  const std::unique_ptr<XXH64_state_t, decltype(&XXH64_freeState)> state(XXH64_createState(),
                                                                         XXH64_freeState);
  XXH64_reset(state.get(), 0);
  read_in_pieces(
      path, [&](std::string_view piece) { XXH64_update(state.get(), piece.data(), piece.size()); });
  return fmt::format("{:016x}", XXH64_digest(state.get()));
}

bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder) {
  return std::ranges::mismatch(path, folder).in2 == folder.end();
}

std::string shortened(const std::string& name, std::size_t most_bytes) {
  if (name.size() <= most_bytes) return name;
  const std::string end = '~' + fingerprint(name).substr(0, 8) +
                          std::filesystem::path(name).extension().string().substr(0, 8);
  std::size_t kept = most_bytes - end.size();
  while (kept > 0 && (static_cast<unsigned char>(name[kept]) & 0xc0U) == 0x80U) --kept;
  return name.substr(0, kept) + end;
}

}  // namespace ladder
