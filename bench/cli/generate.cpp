#include <fmt/ranges.h>

#include "bench/cli/commands.hpp"
#include "bench/report/json.hpp"

namespace ladder {

Exit run(const GenerateCommand& command) {
  Recipe recipe = command.recipe;
  recipe.family = fold(printable(recipe.family));
  const Words words = generate(recipe).words;
  if (command.json) {
    fmt::print("{}\n", json_text({{"words", words}}));
  } else {
    fmt::print("{}\n", fmt::join(words, "\n"));
  }
  return Exit::fine;
}

}  // namespace ladder
