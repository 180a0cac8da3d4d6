#include <fmt/ranges.h>

#include "bench/cli/commands.hpp"
#include "bench/cli/console.hpp"
#include "bench/report/json.hpp"
#include "datasets/cases.hpp"

namespace ladder {

namespace {

Generated generate_with_progress(Recipe recipe) {
  ProgressLine progress(1);
  recipe.on_words = [&](std::size_t words) {
    progress.show(fmt::format("{} of {} words", words, recipe.count));
  };
  recipe.family = fold(printable(recipe.family));
  return generate(recipe);
}

}  // namespace

Exit run(const GenerateCommand& command) {
  const Generated made = generate_with_progress(command.recipe);
  const Words& words = made.words;
  if (command.as_a_case) {
    fmt::print("{}", cases_text({case_across(made)}));
  } else if (command.json) {
    fmt::print("{}\n", json_text({{"words", words}}));
  } else {
    fmt::print("{}\n", fmt::join(words, "\n"));
  }
  return Exit::fine;
}

}  // namespace ladder
