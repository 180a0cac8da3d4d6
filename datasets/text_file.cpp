#include "datasets/text_file.hpp"

#include <algorithm>
#include <cstring>
#include <memory>

#include <unicode/ucnv.h>

#include "datasets/input_error.hpp"

namespace ladder {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

/// Refuses what cannot be a list of words, from each new piece of its text.
class TextLimits {
 public:
  explicit TextLimits(std::string name) : name_(std::move(name)) {}

  [[nodiscard]] std::size_t line() const { return line_; }

  void check(std::string_view piece) {
    if (piece.find('\0') != std::string_view::npos) {
      throw InputError("{}: this is a binary file, not text (for UTF-16, pass --encoding utf-16)",
                       name_);
    }
    line_ += static_cast<std::size_t>(std::ranges::count(piece, '\n'));
    bytes_ += piece.size();
    const std::size_t separator = piece.find_last_of(" \t\r\n,;");
    unbroken_ = separator == std::string_view::npos ? unbroken_ + piece.size()
                                                    : piece.size() - separator - 1;
    if (unbroken_ > std::size_t{1} << 20U) {
      throw InputError("{}:{}: more than 1 MiB with no space, comma or line break", name_, line_);
    }
    if (line_ > max_entries + 1) throw InputError("{}: more than 100 million lines", name_);
    if (bytes_ > std::size_t{4} << 30U) throw InputError("{}: more than 4 GiB of text", name_);
  }

 private:
  std::string name_;
  std::size_t line_ = 1;
  std::size_t bytes_ = 0;
  std::size_t unbroken_ = 0;
};

}  // namespace

std::string read_text(const std::filesystem::path& path, const std::string& encoding) {
  const std::string name = display_name(path);
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer from(ucnv_open(encoding.c_str(), &status));
  const icu::LocalUConverterPointer to(ucnv_open("UTF-8", &status));
  ucnv_setToUCallBack(from.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
  if (U_FAILURE(status) != 0) {
    throw InputError(R"(no encoding is called "{}"; try latin1, cp1252 or utf-16)", encoding);
  }
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
      path == "-" ? nullptr : std::fopen(path.c_str(), "rb"), std::fclose);
  std::FILE* const file = path == "-" ? stdin : opened.get();
  if (file == nullptr) throw InputError("{}: {}", name, std::strerror(errno));

  std::string text;
  std::error_code unknown;
  const std::uintmax_t file_size = std::filesystem::file_size(path, unknown);
  if (!unknown) text.reserve(std::min<std::uintmax_t>(file_size, 1U << 28U));
  TextLimits limits(name);
  std::vector<char> bytes(1U << 16U);
  std::vector<char> converted(8 * bytes.size());
  std::vector<UChar> pivot(1024);
  UChar* pivot_source = pivot.data();
  UChar* pivot_target = pivot.data();
  while (std::feof(file) == 0) {
    const std::size_t size = std::fread(bytes.data(), 1, bytes.size(), file);
    if (std::ferror(file) != 0) throw InputError("{}: {}", name, std::strerror(errno));
    const char* source = bytes.data();
    char* target = converted.data();
    ucnv_convertEx(to.getAlias(), from.getAlias(), &target, target + converted.size(), &source,
                   source + size, pivot.data(), &pivot_source, &pivot_target,
                   pivot.data() + pivot.size(), 0, static_cast<UBool>(std::feof(file) != 0),
                   &status);
    const std::string_view piece(converted.data(), target);
    limits.check(piece);
    if (U_FAILURE(status) != 0) {
      throw InputError(
          "{}:{}: not valid {}; save the file as UTF-8, or name a word list's encoding "
          "with --encoding (latin1, cp1252, utf-16, ...)",
          name, limits.line(), encoding);
    }
    text += piece;
  }
  if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
  return text;
}

}  // namespace ladder
