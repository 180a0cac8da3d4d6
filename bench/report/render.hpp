// The ways to show a document.
#pragma once

#include <filesystem>
#include <string>

#include "bench/report/document.hpp"
#include "bench/report/json.hpp"

namespace ladder {

std::string terminal_text(const Document& document, Depth depth);

/// A part's blocks, set in as they would be under its title.
std::string terminal_text(const Part& part);

/// It fits in a comment on GitHub.
std::string markdown_text(const Document& document);

/// What the page's script draws. Every number that a reader sees is text in it already.
Json page_json(const Document& document);

/// One file, which opens offline.
std::string document_page(const Document& document);

/// Writes the handout's charts as SVG files, or at a greater depth all, and returns how many.
/// Throws InputError without Node.js.
std::size_t write_figures(const Document& document, Depth depth,
                          const std::filesystem::path& folder);

}  // namespace ladder
