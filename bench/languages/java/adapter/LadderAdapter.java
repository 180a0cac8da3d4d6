// Answers the requests in sessions/adapter.hpp for a compiled Java solution.
//
//   java -cp FOLDER LadderAdapter FOLDER ENTRY CLASS
//
// Requests come on descriptor 3, and replies go to 4.
// Our classes share a package with the solution, so their names all start with this one.

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

public class LadderAdapter {
  private static final int OUT_OF_MEMORY = 97;
  // Each collection reads the whole stack, so endless recursion takes many seconds to fill a large
  // one, and would pass for a timeout. Only a long list can need one, and only that gets it.
  private static final long STACK_BYTES = 32L << 20;
  private static final long DEEP_STACK_BYTES = 512L << 20;
  private static final int MOST_WORDS_ON_USUAL_STACK = 20_000;

  private static final List<String> ARGUMENTS = LadderAdapterEntry.ARGUMENTS;
  private static final int BEGIN = ARGUMENTS.indexOf("begin");
  private static final int END = ARGUMENTS.indexOf("end");

  private final Method method;
  private final Constructor<?> constructor; // Null for a one-shot solver.
  private final Class<?> wordsType;
  private final boolean takesSet;
  private List<String> words = List.of();
  private Object prepared;
  private Object meteredList;

  public static void main(String[] arguments) throws Exception {
    onStack(STACK_BYTES, () -> serve(Path.of(arguments[0]), arguments[1], arguments[2]));
    System.exit(0);
  }

  interface Work {
    void run() throws Exception;
  }

  /** Does the work in a thread of its own, and ends the process if it fails. */
  private static void onStack(long bytes, Work work) throws InterruptedException {
    PrintStream errors = System.err;
    Thread thread = new Thread(null, () -> {
      try {
        work.run();
      } catch (Throwable thrown) {
        fail(thrown, errors);
      }
    }, "solution", bytes);
    thread.start();
    thread.join();
  }

  private LadderAdapter(Path folder, String entry, String owner) throws Exception {
    boolean isPrepared = System.getenv("LADDER_PREPARED") != null;
    method = isPrepared
        ? LadderAdapterEntry.findMethod(folder, "length", List.of("begin", "end"), entry)
        : LadderAdapterEntry.findMethod(folder, entry, ARGUMENTS, owner);
    method.setAccessible(true);
    constructor =
        isPrepared ? LadderAdapterEntry.findConstructor(method.getDeclaringClass()) : null;
    wordsType = typeOfWords();
    takesSet =
        wordsType != null && LadderAdapterEntry.container(wordsType, List.of()) instanceof Set;
    for (Method setup : method.getDeclaringClass().getDeclaredMethods()) {
      if (!setup.getName().equals(System.getenv("LADDER_SETUP")) || setup.getParameterCount() > 0)
        continue;
      setup.setAccessible(true);
      LadderAdapterMeter.setUp(() -> setup.invoke(LadderAdapterEntry.target(setup)));
    }
  }

  /** Null for a function that is given the name of a file. */
  private Class<?> typeOfWords() {
    if (constructor != null) return constructor.getParameterTypes()[0];
    int place = Math.max(ARGUMENTS.indexOf("words"), ARGUMENTS.indexOf("set"));
    return place < 0 ? null : method.getParameterTypes()[place];
  }

  /** What is made off the clock. Every solver starts from a list, so a set is not. */
  private Object copyOfWords() {
    // A file's name is sent in place of the words.
    if (wordsType == null) return words.get(0);
    return takesSet ? words : LadderAdapterEntry.container(wordsType, words);
  }

  private Object held(Object copy) {
    return takesSet ? LadderAdapterEntry.container(wordsType, words) : copy;
  }

  private Object solveOnce(String begin, String end, Object list) throws Exception {
    Object[] arguments = new Object[ARGUMENTS.size()];
    Arrays.fill(arguments, held(list));
    arguments[BEGIN] = begin;
    arguments[END] = end;
    return method.invoke(LadderAdapterEntry.target(method), arguments);
  }

  private String answerByCalls(List<String> ends) throws Exception {
    StringBuilder reply = new StringBuilder();
    long elapsed = 0;
    for (int at = 0; at < ends.size(); at += 2) {
      Object list = copyOfWords();
      long start = System.nanoTime();
      Object answer = solveOnce(ends.get(at), ends.get(at + 1), list);
      elapsed += System.nanoTime() - start;
      reply.append(written(answer)).append(' ');
    }
    return reply.append("query_ns=").append(elapsed).toString();
  }

  private String prepare(List<String> ends) throws Exception {
    Object list = copyOfWords();
    Object[] answers = new Object[ends.size() / 2];
    long start = System.nanoTime();
    prepared = constructor.newInstance(held(list));
    long prepareNs = System.nanoTime() - start;
    long queryNs = ask(ends, answers);
    return spaced(answers) + "prepare_ns=" + prepareNs + " query_ns=" + queryNs;
  }

  private String answerPrepared(List<String> ends) throws Exception {
    Object[] answers = new Object[ends.size() / 2];
    long queryNs = ask(ends, answers);
    return spaced(answers) + "query_ns=" + queryNs;
  }

  /** Fills in the answers, and returns the nanoseconds that took. */
  private long ask(List<String> ends, Object[] answers) throws Exception {
    long start = System.nanoTime();
    for (int at = 0; at < answers.length; ++at) {
      answers[at] = method.invoke(prepared, ends.get(2 * at), ends.get(2 * at + 1));
    }
    return System.nanoTime() - start;
  }

  private static String spaced(Object[] answers) {
    StringBuilder text = new StringBuilder();
    for (Object answer : answers) text.append(written(answer)).append(' ');
    return text.toString();
  }

  /** As JSON with no spaces, where it is a number or is made of words. */
  private static String written(Object answer) {
    if (answer instanceof Object[]) return written(Arrays.asList((Object[]) answer));
    if (answer instanceof Optional) return written(((Optional<?>) answer).orElse(null));
    if (answer instanceof Iterable) {
      StringJoiner items = new StringJoiner(",", "[", "]");
      for (Object item : (Iterable<?>) answer) items.add(written(item));
      return items.toString();
    }
    StringBuilder text = new StringBuilder();
    for (char letter : String.valueOf(answer).toCharArray()) {
      if (letter > ' ' && letter != '"' && letter != '\\') {
        text.append(letter);
      } else {
        text.append(String.format("\\u%04x", (int) letter));
      }
    }
    if (answer instanceof CharSequence) text.insert(0, '"').append('"');
    return text.toString();
  }

  private String meter(List<String> ends) throws Exception {
    meteredList = copyOfWords();
    return LadderAdapterMeter.memoryDuring(
        constructor == null ? () -> meterCalls(ends) : () -> meterPrepared(ends));
  }

  /** One copy of the list is live at all times, so that it is no part of the solver's memory. */
  private void renewMeteredList() {
    meteredList = null;
    meteredList = copyOfWords();
  }

  private void meterCalls(List<String> ends) throws Exception {
    for (int at = 0; at < ends.size(); at += 2) {
      renewMeteredList();
      solveOnce(ends.get(at), ends.get(at + 1), meteredList);
    }
  }

  private void meterPrepared(List<String> ends) throws Exception {
    prepared = null;
    renewMeteredList();
    prepared = constructor.newInstance(held(meteredList));
    ask(ends, new Object[ends.size() / 2]);
  }

  /** Its `counters()` is a method of the class that answers. */
  private String counters() throws Exception {
    Method read = method.getDeclaringClass().getDeclaredMethod("counters");
    read.setAccessible(true);
    Map<?, ?> totals = (Map<?, ?>) read.invoke(prepared == null ? LadderAdapterEntry.target(read) : prepared);
    List<List<String>> pairs = new ArrayList<>();
    for (Map.Entry<?, ?> counter : totals.entrySet()) {
      long total = ((Number) counter.getValue()).longValue();
      pairs.add(List.of(counter.getKey().toString(), Long.toString(total)));
    }
    return written(pairs);
  }

  private String replyTo(String line) throws Exception {
    List<String> all = Arrays.asList(line.split(" "));
    List<String> fields = all.subList(1, all.size());
    switch (all.get(0)) {
      case "words":
        words = fields;
        return "ok";
      case "prepare":
        return prepare(fields);
      case "drop":
        prepared = null;
        return "ok";
      case "answer":
        return constructor == null ? answerByCalls(fields) : answerPrepared(fields);
      case "meter":
        return meter(fields);
      case "holder":
        return takesSet ? "set" : "list";
      case "counters":
        return counters();
      default:
        throw new IllegalArgumentException(all.get(0));
    }
  }

  private static void serve(Path folder, String entry, String owner) throws Exception {
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    BufferedReader requests = new BufferedReader(
        new InputStreamReader(new FileInputStream("/dev/fd/3"), StandardCharsets.UTF_8));
    PrintStream replies =
        new PrintStream(new FileOutputStream("/dev/fd/4"), true, StandardCharsets.UTF_8);
    LadderAdapter adapter = entry.isEmpty() ? null : new LadderAdapter(folder, entry, owner);
    replies.println("ladder-adapter 1");
    if (adapter == null) return;
    adapter.replyUpTo(MOST_WORDS_ON_USUAL_STACK, requests, replies);
    onStack(DEEP_STACK_BYTES, () -> adapter.replyUpTo(Integer.MAX_VALUE, requests, replies));
  }

  /** Until the requests end, or a longer list has come. */
  private void replyUpTo(int mostWords, BufferedReader requests, PrintStream replies)
      throws Exception {
    for (String line; words.size() <= mostWords && (line = requests.readLine()) != null;) {
      replies.println(replyTo(line));
    }
  }

  private static void fail(Throwable thrown, PrintStream errors) {
    Throwable error = thrown;
    while (error instanceof InvocationTargetException) {
      error = error.getCause();
    }
    if (error instanceof OutOfMemoryError) Runtime.getRuntime().halt(OUT_OF_MEMORY);
    errors.println(error);
    Arrays.stream(error.getStackTrace())
        .filter(frame
            -> frame.getModuleName() == null && !frame.getClassName().startsWith("LadderAdapter"))
        .limit(8)
        .forEach(frame -> errors.println("  at " + frame));
    Runtime.getRuntime().halt(1);
  }
}
