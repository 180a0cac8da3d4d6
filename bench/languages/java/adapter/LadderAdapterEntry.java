// Finds a Java solution's entry point, and makes the objects that a call of it needs.

import java.io.FileReader;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

final class LadderAdapterEntry {
  private static final String MISFIT = "ladder-misfit"; // See language.hpp.
  static final List<String> ARGUMENTS = List.of(System.getenv("LADDER_ARGUMENTS").split(" "));

  private static boolean areWords(String argument) {
    return argument.equals("words") || argument.equals("set");
  }

  private static boolean holdsWords(Class<?> type) {
    if (System.getenv("LADDER_FIXES_CONTAINER") == null)
      return type == String[].class || Iterable.class.isAssignableFrom(type);
    if (ARGUMENTS.contains("set"))
      return type.isAssignableFrom(HashSet.class) || type == TreeSet.class;
    return type == String[].class || type.isAssignableFrom(ArrayList.class)
        || type == LinkedList.class;
  }

  private static boolean takes(Method method, List<String> arguments) {
    Class<?>[] types = method.getParameterTypes();
    boolean fits = types.length == arguments.size() && !Modifier.isAbstract(method.getModifiers());
    for (int at = 0; fits && at < types.length; ++at) {
      fits = areWords(arguments.get(at)) ? holdsWords(types[at]) : types[at] == String.class;
    }
    return fits;
  }

  /** Some tasks start a JVM for each case, so this does without streams, which load slowly. */
  static Method findMethod(Path folder, String name, List<String> arguments, String usualClass)
      throws Exception {
    Properties sources = new Properties();
    sources.load(new FileReader(folder.resolve("sources").toFile(), StandardCharsets.UTF_8));
    // The usual class comes first, and then what is public.
    TreeMap<String, Method> found = new TreeMap<>();
    for (String className : sources.stringPropertyNames()) {
      Class<?> type = Class.forName(className, false, LadderAdapter.class.getClassLoader());
      for (Method method : type.getDeclaredMethods()) {
        if (!method.getName().equals(name) || !takes(method, arguments)) continue;
        found.put(String.join(" ", type.getSimpleName().equals(usualClass) ? "0" : "1",
                      Modifier.isPublic(method.getModifiers()) ? "0" : "1", className,
                      Arrays.toString(method.getParameterTypes())),
            method);
      }
    }
    if (found.isEmpty()) throw new NoSuchMethodException(MISFIT);
    return found.firstEntry().getValue();
  }

  static Constructor<?> findConstructor(Class<?> type) throws Exception {
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (constructor.getParameterCount() != 1) continue;
      Class<?> words = constructor.getParameterTypes()[0];
      if (!words.isArray() && !Iterable.class.isAssignableFrom(words)) continue;
      constructor.setAccessible(true);
      return constructor;
    }
    throw new NoSuchMethodException("Solver needs a constructor that takes the words");
  }

  static Object container(Class<?> type, List<String> words) {
    if (type.isArray()) return words.toArray(new String[0]);
    for (Collection<String> empty : List.<Collection<String>>of(
             new ArrayList<>(), new HashSet<>(), new LinkedList<>(), new TreeSet<>())) {
      if (!type.isInstance(empty)
          || (ARGUMENTS.contains("set") && empty instanceof List
              && !List.class.isAssignableFrom(type)))
        continue;
      empty.addAll(words);
      return empty;
    }
    throw new IllegalArgumentException("the words must be taken as a List, a Set or an array");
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

  static Object target(Method method) throws Exception {
    return Modifier.isStatic(method.getModifiers()) ? null : instance(method.getDeclaringClass());
  }
}
