#include <boost/algorithm/string/replace.hpp>

#include "bench/report/exports.hpp"
#include "bench/report/render.hpp"
#include "bench/system/files.hpp"
#include "bench/system/process.hpp"
#include "bench/system/temporary_folder.hpp"
#include "datasets/input_error.hpp"
#include "datasets/text.hpp"

namespace ladder {

std::string_view page_file(std::string_view name);  // Embedded by the build.

namespace {

/// Replaces each {{name}} by that file, and {{data}} by the data. What is put in is not read again.
std::string fill(std::string_view page, const Json& data) {
  std::string filled;
  for (std::size_t open = 0; (open = page.find("{{")) != std::string_view::npos;) {
    const std::size_t close = page.find("}}", open);
    const std::string_view name = page.substr(open + 2, close - open - 2);
    filled += page.substr(0, open);
    if (name == "data") {
      // With no "<" in it, no word or file name can end the script element.
      filled += boost::replace_all_copy(json_text(data, -1), "<", "\\u003c");
    } else {
      filled += page_file(name);
    }
    page.remove_prefix(close + 2);
  }
  return filled.append(page);
}

/// The file has the page's body.
std::string page_of(std::string_view name, const Json& data) {
  return fill(
      boost::replace_first_copy(std::string(page_file("frame.html")), "{{body}}", page_file(name)),
      data);
}

}  // namespace

std::string document_page(const Document& document) {
  return page_of("document.html", page_json(document));
}

std::string explain_page(const Json& explanation) { return page_of("explain.html", explanation); }

std::size_t write_figures(const Document& document, Depth depth,
                          const std::filesystem::path& folder) {
  if (!find_program("node"))
    throw InputError("--figures draws with Node.js, and node is not on PATH; install nodejs");
  const TemporaryFolder scratch;
  write_file(scratch / "draw.mjs", fill("{{vega.min.js}}\n;{{vega-lite.min.js}}\n;globalThis."
                                        "ladderData = {{data}};\n{{figures.js}}",
                                        page_json(document)));
  make_folder(scratch / "drawn");
  const std::string which = depth <= Depth::handout ? "handout" : "all";
  Process node({.command = {"node", scratch / "draw.mjs", scratch / "drawn", which}},
               4096 * mebibyte);
  if (!node.wait(600)) {
    const std::string errors = node.errors();
    throw InputError("Node.js could not draw the figures: {}", printable(trim(errors), 300));
  }
  std::size_t count = 0;
  for (const auto& file : std::filesystem::directory_iterator(scratch / "drawn")) {
    write_file(folder / file.path().filename(), read_file(file));
    ++count;
  }
  return count;
}

}  // namespace ladder
