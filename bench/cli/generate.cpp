#include <fmt/ranges.h>

#include "bench/cli/commands.hpp"
#include "bench/cli/console.hpp"
#include "bench/report/json.hpp"

namespace ladder {

namespace {

Words generate_with_progress(Recipe recipe) {
  ProgressLine progress(1);
  recipe.on_words = [&](std::size_t words) {
    progress.show(fmt::format("{} of {} words", words, recipe.count));
  };
  recipe.family = fold(printable(recipe.family));
  return generate(recipe).words;
}

}  // namespace

Exit run(const GenerateCommand& command) {
  const Words words = generate_with_progress(command.recipe);
  if (command.json) {
    fmt::print("{}\n", json_text({{"words", words}}));
  } else {
    fmt::print("{}\n", fmt::join(words, "\n"));
  }
  return Exit::fine;
}

}  // namespace ladder
