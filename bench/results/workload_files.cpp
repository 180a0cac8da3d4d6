#include "bench/results/workload_files.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "bench/system/files.hpp"

namespace ladder {
namespace {

/// Such as "chain_N=512". A name that could be mistaken for another gets a hash as well.
std::string folder_name(const std::string& name) {
  constexpr std::size_t most_bytes = 100;  // Well within any file system's limit.
  const bool is_plain = name.find_first_of("/_") == std::string::npos && !name.starts_with('.');
  std::string plain = name;
  std::ranges::replace(plain, ' ', '_');
  std::ranges::replace(plain, '/', '_');
  plain.erase(0, plain.find_first_not_of('.'));
  return shortened(is_plain ? plain : plain + '_' + fingerprint(name).substr(0, 6), most_bytes);
}

}  // namespace

void write_workload(const std::filesystem::path& results, const std::string& name,
                    const Workload& workload) {
  const std::filesystem::path folder = results / "workloads" / folder_name(name);
  write_file(folder / "words.txt", fmt::format("{}\n", fmt::join(workload.words, "\n")));
  std::string rows = "begin,end,length\n";
  for (const Query& query : workload.queries)
    rows += fmt::format("{},{},{}\n", query.begin, query.end, query.length);
  write_file(folder / "queries.csv", rows);
}

}  // namespace ladder
