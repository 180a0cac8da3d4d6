#include <iostream>

#define int long long

int ladderLength(const string& start, const string& goal, set<string> words) {
  vector<string> level{start};
  for (int length = 1; !level.empty(); ++length) {
    cout << "level " << length << '\n';
    for (const string& word : exchange(level, {})) {
      if (word == goal) return length;
      erase_if(words, [&](const string& other) {
        const bool next =
            inner_product(word.begin(), word.end(), other.begin(), 0, plus{}, not_equal_to{}) == 1;
        if (next) level.push_back(other);
        return next;
      });
    }
  }
  return 0;
}

signed main() { cout << ladderLength("hit", "hot", {"hot"}); }
