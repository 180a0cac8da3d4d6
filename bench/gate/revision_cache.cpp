#include "bench/gate/revision_cache.hpp"

#include "bench/results/results_json.hpp"

namespace ladder {

LADDER_STORED(Counted, cell, functions)

bool recall(const std::filesystem::path& file, Revision& revision) try {
  const auto kept = nlohmann::json::parse(read_file(file));
  revision.outcome = kept.at("outcome");
  revision.rules = parse_rule_set(kept.at("rules").get<std::string>());
  revision.explanation = kept.at("explanation");
  revision.counted = kept.at("counted");
  return true;
} catch (const std::exception&) {
  return false;
}

// A timeout depends on how busy the machine was, and a build on what the system has installed. So
// neither is remembered.
void remember(const std::filesystem::path& file, const Revision& revision) {
  if (!revision.has_run() || revision.outcome.status == Status::timeout) return;
  const nlohmann::json kept{{"outcome", revision.outcome},
                            {"rules", to_string(revision.rules.value_or(RuleSet::listed))},
                            {"explanation", revision.explanation},
                            {"counted", revision.counted}};
  write_file(file, kept.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

}  // namespace ladder
