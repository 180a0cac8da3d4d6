class Solution {
  static int calls;
  static int wordsGiven;

  static Map<String, Integer> counters() {
    return Map.of("calls", calls, " words \t given", wordsGiven);
  }

  public int ladderLength(String begin, String end, List<String> words) {
    ++calls;
    wordsGiven += words.size();
    Set<String> left = new HashSet<>(words);
    List<String> level = List.of(begin);
    for (int length = 1; !level.isEmpty(); ++length) {
      if (level.contains(end)) return length;
      List<String> reached = new ArrayList<>();
      for (String word : level) {
        for (int at = 0; at < word.length(); ++at) {
          for (char letter = 'a'; letter <= 'z'; ++letter) {
            String next = word.substring(0, at) + letter + word.substring(at + 1);
            if (left.remove(next)) reached.add(next);
          }
        }
      }
      level = reached;
    }
    return 0;
  }
}
