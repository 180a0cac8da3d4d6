struct Solution {
  static int ladderLength(const string& start, const string& end, unordered_set<string>& dict) {
    return meet({start}, {end}, dict);
  }

  static int meet(const set<string>& near, const set<string>& far, unordered_set<string>& dict) {
    array<volatile char, 20'000> large_frame{};  // Far more than a default stack holds in all.
    if (near.empty()) return large_frame[0];
    set<string> next;
    for (const string& word : near) dict.erase(word);
    for (const string& word : near) {
      for (size_t change = 0; change < 26 * word.size(); ++change) {
        string other = word;
        other[change / 26] = static_cast<char>('a' + (change % 26));
        if (far.contains(other)) return 2;
        if (dict.contains(other)) next.insert(other);
      }
    }
    const int rest = meet(far, next, dict);
    return rest == 0 ? 0 : rest + 1;
  }
};
