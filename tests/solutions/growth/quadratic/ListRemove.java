public class Solution {
  public int ladderLength(String beginWord, String endWord, List<String> wordList) {
    List<String> unvisited = new ArrayList<>(wordList);
    Queue<Pair<String, Integer>> queue = new LinkedList<>(List.of(new Pair<>(beginWord, 1)));
    for (Pair<String, Integer> head; (head = queue.poll()) != null;) {
      if (head.getKey().equals(endWord)) return head.getValue();
      for (int at = 0; at < beginWord.length(); at++) {
        char[] letters = head.getKey().toCharArray();
        for (letters[at] = 'a'; letters[at] <= 'z'; letters[at]++) {
          String next = new String(letters);
          if (unvisited.remove(next)) queue.add(new Pair<>(next, head.getValue() + 1));
        }
      }
    }
    return 0;
  }
}
