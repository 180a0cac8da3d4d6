function ladderLength(begin: string, end: string, words: string[]): number {
  const patterns = (word: string) =>
    [...word].map((_, at) => `${word.slice(0, at)}*${word.slice(at + 1)}`);
  const buckets = new Map<string, string[]>();
  for (const word of words) {
    for (const pattern of patterns(word)) {
      if (!buckets.has(pattern)) buckets.set(pattern, []);
      buckets.get(pattern)!.push(word);
    }
  }
  const lengths = new Map([[begin, 1]]);
  for (const [word, length] of lengths) {
    if (word === end) return length;
    for (const next of patterns(word).flatMap((pattern) => buckets.get(pattern) ?? [])) {
      if (!lengths.has(next)) lengths.set(next, length + 1);
    }
  }
  return 0;
}
