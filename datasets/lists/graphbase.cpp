// The Stanford GraphBase's words.dat: comments start with *, and a word is followed by *, + or a
// space, and then by how often it occurs.

#include "datasets/lists/list_format.hpp"

namespace ladder {
namespace {

void read_graphbase(const ListFile& file, Entries& entries) {
  for_each_line(file.text, [&](std::string_view line, std::size_t /*number*/) {
    entries.add(line.substr(0, line.find_first_of("*+, \t")));
  });
  entries.remark("ignored the counts after the words");
}

}  // namespace

ListFormat graphbase_format() { return {.name = "dat", .read = read_graphbase}; }

}  // namespace ladder
