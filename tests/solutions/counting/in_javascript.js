let calls = 0;
let wordsGiven = 0;

function counters() {
  return { calls, " words \t given": wordsGiven };
}

function ladderLength(begin, end, words) {
  calls += 1;
  wordsGiven += words.length;
  const left = new Set(words);
  const todo = [{ word: begin, length: 1 }];
  for (const { word, length } of todo) {
    if (word === end) return length;
    for (let at = 0; at < word.length; at += 1) {
      for (const letter of "abcdefghijklmnopqrstuvwxyz") {
        const next = word.slice(0, at) + letter + word.slice(at + 1);
        if (left.delete(next)) todo.push({ word: next, length: length + 1 });
      }
    }
  }
  return 0;
}

module.exports = { counters, ladderLength };
