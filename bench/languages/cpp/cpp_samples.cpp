#include "bench/languages/cpp/cpp_samples.hpp"

#include <array>
#include <cstring>

#include <fmt/format.h>

namespace ladder {
namespace {

using Addresses = std::array<std::uint64_t, 64>;

std::map<Addresses, std::size_t> samples_by_addresses(const Paths& files) {
  constexpr std::size_t interrupted = 2;  // After the handler, and the return from it.
  std::map<Addresses, std::size_t> samples;
  for (const std::filesystem::path& file : files) {
    const std::string bytes = read_file(file);
    for (std::size_t at = 0; at + sizeof(Addresses) <= bytes.size(); at += sizeof(Addresses)) {
      Addresses stack{};
      std::memcpy(stack.data(), &bytes[at], sizeof stack);
      for (std::size_t frame = 0; frame < stack.size(); ++frame) {
        // The program is linked at a fixed low address, and libraries lie high.
        if (frame < interrupted || stack[frame] > UINT32_MAX) stack[frame] = 0;
        // A return address is just past its call.
        if (frame > interrupted && stack[frame] != 0) --stack[frame];
      }
      ++samples[stack];
    }
  }
  return samples;
}

}  // namespace

Stacks read_cpp_samples(const Job& job, const Paths& files) {
  const auto samples = samples_by_addresses(files);
  std::map<std::uint64_t, Words> places;
  for (const auto& [stack, count] : samples) {
    for (const std::uint64_t address : stack) places.try_emplace(address);
  }
  Command command{"addr2line", "--addresses", "--inlines", "--exe", job.executable(), "0"};
  for (const auto& [address, lines] : places) command.push_back(fmt::format("{:x}", address));
  std::uint64_t current = 0;
  for_each_line(output_of(command, job.workplace),
                [&](std::string_view line, std::size_t /*number*/) {
                  if (line.starts_with("0x")) {
                    std::from_chars(line.begin() + 2, line.end(), current, 16);
                  } else if (line.starts_with('/')) {
                    places[current].emplace_back(line.substr(0, line.rfind(" (discriminator")));
                  }
                });
  Stacks stacks;
  for (const auto& [stack, count] : samples) {
    stacks.push_back({count});
    for (const std::uint64_t address : stack)
      std::ranges::copy(places[address], std::back_inserter(stacks.back().places));
  }
  return stacks;
}

}  // namespace ladder
