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

fs::path path_of(archive_entry* entry) {
  const char* name = ::archive_entry_pathname(entry);
  const fs::path given = name == nullptr ? "" : name;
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

}  // namespace

bool is_archive(const fs::path& file) {
  const std::string name = fold(printable(file.filename().string(), NAME_MAX));
  return std::ranges::any_of(std::array{".zip", ".tar", ".tar.gz", ".tgz", ".7z", ".rar"},
                             [&](const char* end) { return name.ends_with(end); }) &&
         fs::is_regular_file(file);
}

void unpack(const fs::path& file, const fs::path& folder, Allowance& allowance,
            const std::function<bool(const std::string&)>& unwanted) {
  constexpr std::uint64_t bytes_an_entry = 4096;
  const InUtf8 in_utf8;
  const std::unique_ptr<archive, int (*)(archive*)> owner(::archive_read_new(),
                                                          ::archive_read_free);
  archive* reader = owner.get();
  for (const auto support : {::archive_read_support_filter_gzip, ::archive_read_support_format_zip,
                             ::archive_read_support_format_tar, ::archive_read_support_format_7zip,
                             ::archive_read_support_format_rar, ::archive_read_support_format_rar5})
    support(reader);
  or_damaged(reader, ::archive_read_open_filename(reader, file.c_str(), 1U << 16U));
  make_folder(folder);
  archive_entry* entry = nullptr;
  for (int status = 0; (status = ::archive_read_next_header(reader, &entry)) != ARCHIVE_EOF;) {
    if (status != ARCHIVE_WARN) or_damaged(reader, status);
    const fs::path path = path_of(entry);
    const auto left_out = std::ranges::find_if(path, unwanted);
    // A student whose folder has nothing else is still a student.
    fs::path kept;
    for (auto part = path.begin(); part != left_out; ++part) kept /= *part;
    if (!fs::exists(folder / kept)) spend(allowance, bytes_an_entry);
    if (left_out != path.end() || ::archive_entry_filetype(entry) == AE_IFDIR) {
      make_folder(folder / kept);
    } else if (::archive_entry_filetype(entry) == AE_IFREG && !path.empty()) {
      write_entry(reader, entry, folder / path, allowance);
    } else {
      make_folder(folder / path.parent_path());
    }
  }
}

}  // namespace ladder
