package graphs.problem127;

import java.util.List;

public class WordLadder {
  class Solution {
    int ladderLength(String begin, String end, List<String> words) {
      List<String> level = List.of(begin);
      for (int length = 1; !level.isEmpty(); length++) {
        System.out.println(level);
        if (level.contains(end)) return length;
        List<String> above = level;
        level = words.stream()
                    .filter(word -> above.stream().anyMatch(other -> adjacent(word, other)))
                    .collect(Collectors.toList());
        words.removeAll(level);
      }
      return 0;
    }
  }

  static boolean adjacent(String one, String other) {
    int differing = 0;
    for (int at = 0; at < one.length(); at++)
      differing += one.charAt(at) == other.charAt(at) ? 0 : 1;
    return differing == 1;
  }
}
