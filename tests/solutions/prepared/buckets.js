const patterns = (word) =>
  Array.from(word, (_, at) => `${word.slice(0, at)}*${word.slice(at + 1)}`);

class Solver {
  constructor(words) {
    this.buckets = new Map();
    for (const word of words) {
      for (const pattern of patterns(word)) {
        if (!this.buckets.has(pattern)) this.buckets.set(pattern, []);
        this.buckets.get(pattern).push(word);
      }
    }
  }

  length(begin, end) {
    const lengths = new Map([[begin, 1]]);
    for (const [word, length] of lengths) {
      for (const step of patterns(word).flatMap((pattern) => this.buckets.get(pattern) ?? [])) {
        if (step === end) return length + 1;
        if (!lengths.has(step)) lengths.set(step, length + 1);
      }
    }
    return 0;
  }
}
