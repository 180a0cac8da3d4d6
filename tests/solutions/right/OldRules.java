class Ladders {
  public static void main(String[] arguments) {
    System.out.println(ladderLength("a", "b", new HashSet<>()));
  }

  static int ladderLength(String start, String end, Set<String> dict) {
    dict.add(end);
    return descend(Set.of(start), end, dict);
  }

  private static int descend(Set<String> level, String end, Set<String> dict) {
    if (level.isEmpty() || level.contains(end)) return Math.min(1, level.size());
    Set<String> below = new TreeSet<>();
    for (String word : level) {
      for (int change = 0; change < 26 * word.length(); change++) {
        StringBuilder other = new StringBuilder(word);
        other.setCharAt(change / 26, (char) ('a' + change % 26));
        if (dict.remove(other.toString())) below.add(other.toString());
      }
    }
    int rest = descend(below, end, dict);
    return rest == 0 ? 0 : rest + 1;
  }
}
