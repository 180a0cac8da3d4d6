class Solver {
  private final Map<String, List<String>> buckets = new HashMap<>();

  Solver(List<String> words) {
    for (String word : words) {
      for (int at = 0; at < word.length(); at++) {
        buckets.computeIfAbsent(pattern(word, at), key -> new ArrayList<>()).add(word);
      }
    }
  }

  private static String pattern(String word, int at) {
    return word.substring(0, at) + '*' + word.substring(at + 1);
  }

  int length(String begin, String end) {
    Map<String, Integer> lengths = new HashMap<>(Map.of(begin, 1));
    for (Deque<String> queue = new ArrayDeque<>(List.of(begin)); !queue.isEmpty();) {
      String word = queue.poll();
      for (int at = 0; at < word.length(); at++) {
        for (String step : buckets.getOrDefault(pattern(word, at), List.of())) {
          if (step.equals(end)) return lengths.get(word) + 1;
          if (lengths.putIfAbsent(step, lengths.get(word) + 1) == null) queue.add(step);
        }
      }
    }
    return 0;
  }
}
