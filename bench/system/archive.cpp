#include "bench/system/archive.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <clocale>
#include <memory>
#include <vector>

#include <archive.h>
#include <archive_entry.h>

#include "bench/system/files.hpp"
#include "datasets/input_error.hpp"
#include "datasets/text.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

/// libarchive gives names in the encoding of the calling thread's locale.
class InUtf8 {
 public:
  InUtf8() {
    static const locale_t utf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    before_ = ::uselocale(utf8);
  }
  InUtf8(const InUtf8&) = delete;
  InUtf8& operator=(const InUtf8&) = delete;
  ~InUtf8() { ::uselocale(before_); }

 private:
  locale_t before_;
};

auto or_damaged(archive* reader, auto result) {
  if (result >= 0) return result;
  const char* cause = ::archive_error_string(reader);
  throw BadArchive("it cannot be unpacked: {}",
                   printable(cause == nullptr ? "it is damaged" : cause, 200));
}

void spend(Allowance& allowance, std::uint64_t bytes) {
  allowance.bytes += std::min(bytes, allowance.most_bytes + 1);
  if (allowance.bytes > allowance.most_bytes)
    throw BadArchive("it unpacks to more than {} MiB", allowance.most_bytes >> 20U);
}

using Reader = std::unique_ptr<archive, int (*)(archive*)>;

Reader open_archive(const fs::path& file) {
  Reader reader(::archive_read_new(), ::archive_read_free);
  for (const auto support : {::archive_read_support_filter_gzip,
                             ::archive_read_support_filter_bzip2, ::archive_read_support_filter_xz,
                             ::archive_read_support_filter_zstd, ::archive_read_support_format_zip,
                             ::archive_read_support_format_tar, ::archive_read_support_format_7zip,
                             ::archive_read_support_format_rar, ::archive_read_support_format_rar5})
    support(reader.get());
  or_damaged(reader.get(), ::archive_read_open_filename(reader.get(), file.c_str(), 1U << 16U));
  return reader;
}

/// Null after the last.
archive_entry* next_entry(archive* reader) {
  archive_entry* entry = nullptr;
  const int status = ::archive_read_next_header(reader, &entry);
  if (status != ARCHIVE_WARN) or_damaged(reader, status);
  return status == ARCHIVE_EOF ? nullptr : entry;
}

std::string name_of(archive_entry* entry) {
  const char* name = ::archive_entry_pathname(entry);
  if (name == nullptr) throw BadArchive("it has a name that cannot be read");
  return name;
}

/// In the code pages of East Asia, a byte past 127 starts a pair whose second may look like a
/// backslash.
bool has_sure_backslash(std::string_view name) {
  for (std::size_t at = 0; at < name.size();
       at += static_cast<unsigned char>(name[at]) > 127 ? 2 : 1) {
    if (name[at] == '\\') return true;
  }
  return false;
}

/// Some programs on Windows put backslashes between folders. libarchive mends only the names that
/// it can decode, and one that is not UTF-8 is in a code page that the zip does not state.
bool has_backslashes_between_folders(const fs::path& file) {
  const Reader reader = open_archive(file);
  bool all_have_one = true;
  while (archive_entry* entry = next_entry(reader.get())) {
    if (::archive_format(reader.get()) != ARCHIVE_FORMAT_ZIP) return false;
    const std::string name = name_of(entry);
    if (name.find('/') != std::string::npos) continue;
    if (has_sure_backslash(name)) return true;
    if (escaped(name) != name && name.find('\\') == std::string::npos) all_have_one = false;
  }
  return all_have_one;
}

fs::path path_of(archive_entry* entry, bool has_backslashes) {
  std::string name = name_of(entry);
  if (has_backslashes && name.find('/') == std::string::npos) std::ranges::replace(name, '\\', '/');
  const fs::path given = name;
  if (given.is_absolute() || std::ranges::count(given, "..") > 0)
    throw BadArchive("it has a path that leaves its folder: {}", display_name(given));
  fs::path path;
  for (const fs::path& part : given) {
    if (part != ".") path /= shortened(part, NAME_MAX);
  }
  return path;
}

void write_entry(archive* reader, archive_entry* entry, const fs::path& path,
                 Allowance& allowance) {
  // The size that it states allows a quick refusal, but may be false.
  Allowance foreseen = allowance;
  spend(foreseen, ::archive_entry_size(entry));
  make_folder(path.parent_path());
  const mode_t mode = (::archive_entry_perm(entry) & S_IXUSR) | S_IRUSR | S_IWUSR;
  const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode));
  if (!file.is_open()) file_error("write", path.filename());
  std::vector<char> piece(1U << 16U);
  while (const auto size = static_cast<std::size_t>(
             or_damaged(reader, ::archive_read_data(reader, piece.data(), piece.size())))) {
    spend(allowance, size);
    write_all(file, {piece.data(), size}, path.filename());
  }
}

/// 0 if it has none.
std::size_t length_of_ending(const fs::path& file) {
  const std::string name = fold(printable(file.filename().string(), NAME_MAX));
  for (const std::string_view ending : {".zip", ".7z", ".rar", ".tar", ".tar.gz", ".tgz",
                                        ".tar.bz2", ".tbz2", ".tar.xz", ".txz", ".tar.zst"}) {
    if (name.ends_with(ending)) return ending.size();
  }
  return 0;
}

}  // namespace

bool is_archive(const fs::path& file) {
  return length_of_ending(file) > 0 && fs::is_regular_file(file);
}

std::string archive_stem(const fs::path& file) {
  const std::string name = file.filename();
  return name.substr(0, name.size() - length_of_ending(file));
}

std::set<fs::path> unpack(const fs::path& file, const fs::path& folder, Allowance& allowance,
                          const std::function<bool(const std::string&)>& unwanted) {
  constexpr std::uint64_t bytes_an_entry = 4096;  // Even an empty one may take a block of the disk.
  if (::access(file.c_str(), R_OK) != 0) file_error("read", file.filename());
  const InUtf8 in_utf8;
  const bool has_backslashes = has_backslashes_between_folders(file);
  const Reader reader = open_archive(file);
  make_folder(folder);
  std::set<fs::path> left_out;
  while (archive_entry* entry = next_entry(reader.get())) {
    const fs::path path = path_of(entry, has_backslashes);
    const auto first_unwanted = std::ranges::find_if(path, unwanted);
    // A student whose folder has nothing else is still a student.
    fs::path kept;
    for (auto part = path.begin(); part != first_unwanted; ++part) kept /= *part;
    if (!fs::exists(folder / kept)) spend(allowance, bytes_an_entry);
    const bool is_folder = ::archive_entry_filetype(entry) == AE_IFDIR || !path.has_filename();
    if (first_unwanted != path.end() || is_folder) {
      make_folder(folder / kept);
      if (first_unwanted != path.end()) left_out.insert(folder / kept / *first_unwanted);
    } else if (::archive_entry_filetype(entry) == AE_IFREG &&
               ::archive_entry_hardlink(entry) == nullptr) {
      write_entry(reader.get(), entry, folder / path, allowance);
    } else {
      make_folder(folder / path.parent_path());
      left_out.insert(folder / path);
    }
  }
  return left_out;
}

}  // namespace ladder
