#include "bench/languages/cpp/cpp_messages.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace ladder {
namespace {

/// "FILE:LINE: its text", if this line of a report is a frame in one of the files.
std::optional<std::string> own_frame(std::string_view frame, const Paths& files) {
  for (const std::filesystem::path& file : files) {
    const std::string name = file.filename().string() + ':';
    const std::size_t at = frame.rfind(name);
    if (!frame.starts_with("at ") || at == std::string_view::npos ||
        (frame[at - 1] != '/' && frame[at - 1] != ' '))
      continue;
    const std::string_view shown = frame.substr(3, at + name.size() - 3);
    frame.remove_prefix(at + name.size());
    const auto number = parse_number<std::size_t>(frame.substr(0, frame.find(':')));
    if (!number) break;
    return fmt::format("  {}{}: {}\n", shown, *number, line_of(read_source(file), *number));
  }
  return std::nullopt;
}

/// A compiler's message, less the lines that say how the adapter came to the user's code.
std::string without_our_files(std::string_view report) {
  std::string text;
  while (!report.empty()) {
    std::string_view line = report.substr(0, std::min(report.find('\n'), report.size() - 1) + 1);
    report.remove_prefix(line.size());
    const auto has = [&](std::string_view part) {
      return line.find(part) != std::string_view::npos;
    };
    if (line.starts_with("solver.cpp:(")) line.remove_prefix(line.find(' ') + 1);
    if (!has("cpp_prelude.hpp") && !has("ladder_adapter::") && !has("__wrap_main") &&
        !has("from <command-line>") && !has("from solver.cpp"))
      text += line;
  }
  return text;
}

}  // namespace

std::string readable_cpp_message(const std::string& report, const Paths& files) {
  std::string text;
  // Of the stack that is being read, until a line of it is shown.
  std::optional<std::string> heading;
  std::string exception;
  for_each_line(report, [&](std::string_view line, std::size_t /*number*/) {
    const auto from = [&](std::string_view part) {
      return line.substr(std::min(line.find(part), line.size()));
    };
    if (line.starts_with("terminate called") || line.starts_with("what():"))
      exception.append(line).push_back('\n');
    const std::string_view found =
        from("AddressSanitizer: ").empty() ? from("runtime error: ") : from("AddressSanitizer: ");
    if (text.empty() && !found.empty()) {
      text = exception.empty() ? std::string(found.substr(0, std::min(found.find(" on address"),
                                                                      found.find(" on unknown")))) +
                                     '\n'
                               : exception;
      heading = "";
    } else if (line.starts_with("freed by") || !from("allocated by thread").empty()) {
      heading =
          line.starts_with("freed") ? "The memory was freed at\n" : "The memory was allocated at\n";
    } else if (const auto frame = heading ? own_frame(line, files) : std::nullopt) {
      text += std::exchange(heading, std::nullopt).value_or("") + *frame;
    }
  });
  return text.empty() ? without_our_files(report) : text;
}

}  // namespace ladder
