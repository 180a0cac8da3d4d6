#include "bench/sessions/sampled_build.hpp"

namespace ladder {

SampledBuild::SampledBuild(const Language& language, Job job)
    : language_(language), job_(std::move(job)) {
  job_.conditions.purpose = Purpose::sample;
  make_folder(job_.samples());
  built_ = job_.task.is_program() ? language.build_program(job_) : language.build(job_);
}

Program SampledBuild::program(const Conditions& conditions) const {
  Program program = built_.program(conditions);
  program.variables.push_back("LADDER_SAMPLES=" + job_.samples().string());
  return program;
}

LineSamples SampledBuild::take_samples(
    const std::map<std::filesystem::path, std::string>& own) const {
  namespace fs = std::filesystem;
  const Paths files(fs::directory_iterator(job_.samples()), {});
  LineSamples found;
  for (const auto& [samples, places] : language_.read_samples(job_, files)) {
    for (const std::string& place : places) {
      const std::size_t colon = place.rfind(':');
      const auto file = own.find(fs::path(place.substr(0, colon)).lexically_normal());
      const std::size_t line = parse_number<std::size_t>(place.substr(colon + 1)).value_or(0);
      if (file == own.end() || line == 0) continue;
      found.counts[{file->second, line}] += samples;
      if (!found.sources.contains(file->second))
        found.sources[file->second] = read_source(file->first);
      break;
    }
  }
  for (const fs::path& file : files) fs::remove(file);
  return found;
}

}  // namespace ladder
