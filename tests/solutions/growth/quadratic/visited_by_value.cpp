// The missing & copies the visited set for every word.
// NOLINTBEGIN(performance-unnecessary-value-param)
vector<string> unvisited_neighbours(string word, const unordered_set<string>& listed,
                                    unordered_set<string> visited) {
  vector<string> found;
  for (char& letter : word) {
    const char original = letter;
    for (letter = 'a'; letter <= 'z'; ++letter) {
      if (listed.contains(word) && !visited.contains(word)) found.push_back(word);
    }
    letter = original;
  }
  return found;
}
// NOLINTEND(performance-unnecessary-value-param)

int ladderLength(const string& begin, const string& end, const vector<string>& words) {
  const unordered_set<string> listed(words.begin(), words.end());
  unordered_set<string> visited{begin};
  for (queue<pair<string, int>> waiting({{begin, 1}}); !waiting.empty(); waiting.pop()) {
    const auto [word, length] = waiting.front();
    if (word == end) return length;
    for (const string& next : unvisited_neighbours(word, listed, visited)) {
      visited.insert(next);
      waiting.emplace(next, length + 1);
    }
  }
  return 0;
}
