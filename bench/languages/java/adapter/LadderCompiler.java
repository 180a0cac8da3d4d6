// Compiles a judge-style Java solution into a folder that has the adapter's classes.
// It then writes there, as `main-class`, which class of the solution has a main, and as `sources`
// the file of each class. The compiler looks for any other class that it needs in the OTHER files,
// which are source or jars.
//
//   java LadderCompiler FOLDER SOLUTION.java [HELPER.java]... -- [OTHER]...

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

public class LadderCompiler {
  private static final String JUDGE_IMPORTS =
      "import java.util.*; import java.util.function.*; import java.util.stream.*; "
      + "import java.util.concurrent.*; import java.math.*; import javafx.util.*; ";

  private static final Pattern PACKAGE = Pattern.compile("(?m)^[ \t]*package[ \t]+([^;\\s]+)\\s*;");

  private static final List<String> solutionClasses = new ArrayList<>();
  private static final Properties sourceOfClass = new Properties();

  public static void main(String[] arguments) throws Exception {
    List<String> all = List.of(arguments);
    Path folder = Path.of(arguments[0]);
    List<String> files = all.subList(1, all.indexOf("--"));
    List<String> others = all.subList(all.indexOf("--") + 1, all.size());
    // An unrelated exercise beside the solution may hide a class of the library, so it is also
    // tried alone.
    StringWriter errors = new StringWriter();
    if (!compile(files, others, folder, errors)
        && (others.isEmpty() || !compile(files, List.of(), folder, Writer.nullWriter()))) {
      System.err.print(errors);
      System.exit(1);
    }
    Files.writeString(folder.resolve("main-class"), mainClass(folder, jarsAmong(others)));
    sourceOfClass.store(Files.newBufferedWriter(folder.resolve("sources")), null);
  }

  private static List<String> jarsAmong(List<String> files) {
    List<String> jars = new ArrayList<>(files);
    jars.removeIf(file -> !file.endsWith(".jar"));
    return jars;
  }

  private static String mainClass(Path folder, List<String> jars) throws Exception {
    List<URL> places = new ArrayList<>(List.of(folder.toUri().toURL()));
    for (String jar : jars) places.add(Path.of(jar).toUri().toURL());
    ClassLoader loader = new URLClassLoader(places.toArray(new URL[0]));
    for (String name : solutionClasses) {
      for (Method method : Class.forName(name, false, loader).getDeclaredMethods()) {
        if (method.getName().equals("main")) return name;
      }
    }
    return "";
  }

  private static String textOf(Path file) throws IOException {
    return new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replaceFirst("^\uFEFF", "");
  }

  /** Empty if it declares none. */
  private static String packageOf(String text) {
    Matcher declared = PACKAGE.matcher(text);
    if (!declared.find()) return "";
    // A package is often named after its folder, whatever Java thinks of that name.
    String name = declared.group(1);
    return !SourceVersion.isName(name) || name.matches("(javax?|sun|jdk)(\\..*)?") ? "solution"
                                                                                   : name;
  }

  /** The imports go on the first line, or the package's, so that line numbers stay the user's. */
  private static String asJudged(String text) {
    if (packageOf(text).isEmpty()) return JUDGE_IMPORTS + text;
    return PACKAGE.matcher(text).replaceFirst(
        Matcher.quoteReplacement("package " + packageOf(text) + "; " + JUDGE_IMPORTS));
  }

  /**
   * The files by the name of their class, as a source path would have them. They go by the package
   * that they declare, since their folders often differ from it. Of two, the first counts.
   */
  private static Map<String, JavaFileObject> sourcePath(List<String> files, Path solution)
      throws IOException {
    Map<String, JavaFileObject> found = new HashMap<>();
    for (String file : files) {
      Path path = Path.of(file);
      String name = path.getFileName().toString().replaceFirst("\\.java$", "");
      if (!file.endsWith(".java") || !SourceVersion.isIdentifier(name)) continue;
      String text = textOf(path);
      String packageName = packageOf(text);
      if (packageName.isEmpty() && !path.getParent().equals(solution.getParent())) continue;
      found.putIfAbsent(
          packageName.isEmpty() ? name : packageName + "." + name, source(path, asJudged(text)));
    }
    return found;
  }

  private static boolean compile(
      List<String> paths, List<String> others, Path folder, Writer errors) throws Exception {
    solutionClasses.clear();
    sourceOfClass.clear();
    List<JavaFileObject> sources = new ArrayList<>();
    for (String file : paths) sources.add(source(Path.of(file), asJudged(textOf(Path.of(file)))));
    Map<String, JavaFileObject> sourcePath = sourcePath(others, Path.of(paths.get(0)));
    List<String> classPath = jarsAmong(others);
    classPath.add(folder.toString());
    List<String> options = List.of("-d", folder.toString(), "-nowarn", "-proc:none",
        "-Xprefer:source", "-classpath", String.join(File.pathSeparator, classPath));

    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    JavaFileManager files =
        new ForwardingJavaFileManager<>(compiler.getStandardFileManager(null, null, null)) {
          @Override
          public boolean hasLocation(Location location) {
            return location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
          }

          @Override
          public Iterable<JavaFileObject> list(Location location, String packageName,
              Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
            if (location != StandardLocation.SOURCE_PATH)
              return super.list(location, packageName, kinds, recurse);
            List<JavaFileObject> members = new ArrayList<>();
            sourcePath.forEach((name, file) -> {
              if (name.substring(0, Math.max(0, name.lastIndexOf('.'))).equals(packageName))
                members.add(file);
            });
            return members;
          }

          @Override
          public String inferBinaryName(Location location, JavaFileObject file) {
            if (location != StandardLocation.SOURCE_PATH)
              return super.inferBinaryName(location, file);
            return sourcePath.entrySet()
                .stream()
                .filter(entry -> entry.getValue() == file)
                .findAny()
                .get()
                .getKey();
          }

          @Override
          public JavaFileObject getJavaFileForOutput(Location location, String name,
              JavaFileObject.Kind kind, FileObject source) throws IOException {
            if (source == sources.get(0)) solutionClasses.add(name);
            sourceOfClass.setProperty(name, source.getName());
            return super.getJavaFileForOutput(location, name, kind, source);
          }
        };
    return compiler.getTask(errors, files, null, options, null, sources).call();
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
}
