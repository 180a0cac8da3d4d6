class Solution {
 public:
  int ladderLength(string beginWord, const string& endWord, vector<string>& wordList) {
    unordered_set<string> unvisited(wordList.begin(), wordList.end());
    queue<pair<string, int>> pending;
    for (pending.emplace(std::move(beginWord), 1); !pending.empty(); pending.pop()) {
      auto [word, length] = pending.front();
      if (word == endWord) return length;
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
};
