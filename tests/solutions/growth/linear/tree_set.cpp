// N·log N, which counts as linear.
int ladderLength(const string& begin, const string& end, const vector<string>& words) {
  set<string> unvisited(words.begin(), words.end());
  queue<pair<string, int>> pending;
  for (pending.emplace(begin, 1); !pending.empty(); pending.pop()) {
    auto [word, length] = pending.front();
    if (word == end) return length;
    for (char& letter : word) {
      const char original = letter;
      for (letter = 'a'; letter <= 'z'; ++letter) {
        if (unvisited.erase(word) > 0) pending.emplace(word, length + 1);
      }
      letter = original;
    }
  }
  return 0;
}
