// Serves a judge-style Java solution over the solver protocol.
//
//   java LadderAdapter.java SOLUTION.java FOLDER    compiles it, with this file, into the folder
//   java -cp FOLDER LadderAdapter FOLDER            serves it

import java.io.BufferedReader;
import java.io.File;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.TreeSet;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

public class LadderAdapter {
  private static final int OUT_OF_MEMORY = 97;
  private static final String JUDGE_IMPORTS =
      "import java.util.*; import java.util.function.*; import java.util.stream.*; "
      + "import java.util.concurrent.*; import java.math.*; import javafx.util.*; ";

  public static void main(String[] arguments) throws Exception {
    if (arguments.length == 2) {
      System.exit(compile(Path.of(arguments[0]), Path.of(arguments[1])) ? 0 : 1);
    }
    Thread deepStack = new Thread(null, () -> serve(Path.of(arguments[0])), "solution", 512L << 20);
    deepStack.start();
    deepStack.join();
    System.exit(0);
  }

  private static boolean compile(Path solution, Path folder) throws Exception {
    // The imports go on the first line, or the package's, so that line numbers stay the user's.
    String text = new String(Files.readAllBytes(solution), StandardCharsets.UTF_8);
    text = text.replaceFirst("^\uFEFF", "");
    String packaged =
        text.replaceFirst("(?m)^[ \t]*package\\s+[\\w.]+\\s*;", "$0 " + JUDGE_IMPORTS);
    List<JavaFileObject> sources = new ArrayList<>();
    sources.add(source(solution, packaged.equals(text) ? JUDGE_IMPORTS + text : packaged));
    for (String name : List.of("LadderAdapter.java", "Pair.java")) {
      sources.add(source(folder.resolve(name), Files.readString(folder.resolve(name))));
    }
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    List<String> options = List.of("-d", folder.toString(), "-nowarn", "-proc:none");
    return compiler.getTask(null, null, null, options, null, sources).call();
  }

  private static JavaFileObject source(Path path, String text) {
    return new SimpleJavaFileObject(path.toUri(), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }

      @Override
      public String getName() {
        return path.toString();
      }

      @Override
      public boolean isNameCompatible(String className, JavaFileObject.Kind kind) {
        return !className.endsWith("-info"); // A public class may be in a file of any name.
      }
    };
  }

  private static Method findMethod(Path folder) throws Exception {
    List<Method> found = new ArrayList<>();
    for (Path file : (Iterable<Path>) Files.walk(folder).sorted()::iterator) {
      String name = folder.relativize(file).toString().replace(File.separatorChar, '.');
      if (!name.endsWith(".class")) continue;
      Class<?> type = Class.forName(
          name.replaceFirst("\\.class$", ""), false, LadderAdapter.class.getClassLoader());
      for (Method method : type.getDeclaredMethods()) {
        if (method.getName().equals("ladderLength") && method.getParameterCount() == 3
            && method.getParameterTypes()[0] == String.class
            && !Modifier.isAbstract(method.getModifiers())) {
          found.add(method);
        }
      }
    }
    return found.stream()
        .min(Comparator
                .comparing((Method method)
                               -> !method.getDeclaringClass().getSimpleName().equals("Solution"))
                .thenComparing(method -> !Modifier.isPublic(method.getModifiers()))
                .thenComparing(Method::toString))
        .orElseThrow(
            () -> new NoSuchMethodException("found no ladderLength(String, String, words)"));
  }

  private static Object container(Class<?> type, List<String> words) {
    if (type.isArray()) return words.toArray(new String[0]);
    for (Collection<String> empty : List.<Collection<String>>of(
             new ArrayList<>(), new HashSet<>(), new LinkedList<>(), new TreeSet<>())) {
      if (!type.isInstance(empty)) continue;
      empty.addAll(words);
      return empty;
    }
    throw new IllegalArgumentException("ladderLength must take the words as a List or a Set");
  }

  /** A new object of the class, inside a new one of its outer class if it needs that. */
  private static Object instance(Class<?> type) throws Exception {
    boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Constructor<?> constructor = inner ? type.getDeclaredConstructor(type.getEnclosingClass())
                                       : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return inner ? constructor.newInstance(instance(type.getEnclosingClass()))
                 : constructor.newInstance();
  }

  private static void serve(Path folder) {
    BufferedReader requests =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    PrintStream replies = System.out;
    PrintStream errors = System.err;
    System.setIn(InputStream.nullInputStream());
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    try {
      Method method = findMethod(folder);
      method.setAccessible(true);
      replies.println("ladder-protocol 1");
      for (String request; (request = requests.readLine()) != null;) {
        List<String> fields = Arrays.asList(request.split(" "));
        Object words = container(method.getParameterTypes()[2], fields.subList(2, fields.size()));
        Object target =
            Modifier.isStatic(method.getModifiers()) ? null : instance(method.getDeclaringClass());
        long start = System.nanoTime();
        Object length = method.invoke(target, fields.get(0), fields.get(1), words);
        long elapsed = System.nanoTime() - start;
        replies.println(length + " " + elapsed);
      }
    } catch (Throwable thrown) {
      Throwable error = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
      if (error instanceof OutOfMemoryError) Runtime.getRuntime().halt(OUT_OF_MEMORY);
      errors.println(error);
      Arrays.stream(error.getStackTrace())
          .filter(frame
              -> frame.getModuleName() == null && !frame.getClassName().equals("LadderAdapter"))
          .limit(8)
          .forEach(frame -> errors.println("  at " + frame));
      Runtime.getRuntime().halt(1);
    }
  }
}
