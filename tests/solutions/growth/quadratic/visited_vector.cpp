int ladderLength(const string& begin, const string& end, const vector<string>& words) {
  const unordered_set<string> listed(words.begin(), words.end());
  vector<string> visited{begin};
  vector<int> lengths{1};
  for (size_t head = 0; head < visited.size(); ++head) {
    string word = visited[head];
    if (word == end) return lengths[head];
    for (char& letter : word) {
      const char original = letter;
      for (letter = 'a'; letter <= 'z'; ++letter) {
        if (!listed.contains(word) || ranges::find(visited, word) != visited.end()) continue;
        visited.push_back(word);
        lengths.push_back(lengths[head] + 1);
      }
      letter = original;
    }
  }
  return 0;
}
