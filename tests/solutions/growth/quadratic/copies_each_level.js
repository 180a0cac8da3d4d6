// Linear where the levels are few, and quadratic on a chain.
function ladderLength(begin, end, words) {
  let unvisited = new Set(words);
  for (let level = [begin], length = 1; level.length > 0; length += 1) {
    if (level.includes(end)) return length;
    unvisited = new Set(unvisited);
    level = level
      .flatMap((word) => [...word].map((_, at) => [word.slice(0, at), word.slice(at + 1)]))
      .flatMap(([left, right]) =>
        [..."abcdefghijklmnopqrstuvwxyz"].map((one) => left + one + right),
      )
      .filter((word) => unvisited.delete(word));
  }
  return 0;
}
