class Solution {
 public:
  static map<string, size_t> counters() {
    return {{"calls", calls}, {" words \t given", words_given}};
  }

  int ladderLength(const string& begin, const string& end, vector<string>& words) {
    ++calls;
    words_given += words.size();
    unordered_set<string> left(words.begin(), words.end());
    queue<pair<string, int>> todo({{begin, 1}});
    for (; !todo.empty(); todo.pop()) {
      auto [word, length] = todo.front();
      if (word == end) return length;
      for (char& letter : word) {
        const char kept = letter;
        for (letter = 'a'; letter <= 'z'; ++letter) {
          if (left.erase(word) > 0) todo.emplace(word, length + 1);
        }
        letter = kept;
      }
    }
    return 0;
  }

 private:
  static inline size_t calls = 0;
  static inline size_t words_given = 0;
};
