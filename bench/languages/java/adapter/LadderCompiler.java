// Compiles a judge-style Java solution, with the adapter that is in the folder, into that folder.
// It then writes there, as `main-class`, which class of the solution has a main, and as `sources`
// the file of each class.
//
//   java LadderCompiler.java FOLDER SOLUTION.java [HELPER.java]...

import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

public class LadderCompiler {
  private static final String JUDGE_IMPORTS =
      "import java.util.*; import java.util.function.*; import java.util.stream.*; "
      + "import java.util.concurrent.*; import java.math.*; import javafx.util.*; ";

  private static final Pattern PACKAGE = Pattern.compile("(?m)^[ \t]*package[ \t]+([^;\\s]+)\\s*;");

  private static final List<String> solutionClasses = new ArrayList<>();
  private static final Properties sourceOfClass = new Properties();

  public static void main(String[] arguments) throws Exception {
    List<String> files = List.of(arguments).subList(1, arguments.length);
    Path folder = Path.of(arguments[0]);
    if (!compile(files, folder)) System.exit(1);
    Files.writeString(folder.resolve("main-class"), mainClass(folder));
    sourceOfClass.store(Files.newBufferedWriter(folder.resolve("sources")), null);
  }

  private static String mainClass(Path folder) throws Exception {
    ClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()});
    for (String name : solutionClasses) {
      for (Method method : Class.forName(name, false, loader).getDeclaredMethods()) {
        if (method.getName().equals("main")) return name;
      }
    }
    return "";
  }

  /** The imports go on the first line, or the package's, so that line numbers stay the user's. */
  private static String asJudged(Path file) throws Exception {
    String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    text = text.replaceFirst("^\uFEFF", "");
    Matcher declared = PACKAGE.matcher(text);
    if (!declared.find()) return JUDGE_IMPORTS + text;
    // A package is often named after its folder, whatever Java thinks of that name.
    String name = declared.group(1);
    if (!SourceVersion.isName(name) || name.matches("(javax?|sun|jdk)(\\..*)?")) name = "solution";
    return declared.replaceFirst(
        Matcher.quoteReplacement("package " + name + "; " + JUDGE_IMPORTS));
  }

  private static boolean compile(List<String> paths, Path folder) throws Exception {
    List<JavaFileObject> sources = new ArrayList<>();
    for (String file : paths) sources.add(source(Path.of(file), asJudged(Path.of(file))));
    for (String name : List.of("LadderAdapter.java", "Pair.java")) {
      sources.add(source(folder.resolve(name), Files.readString(folder.resolve(name))));
    }
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    List<String> options = List.of("-d", folder.toString(), "-nowarn", "-proc:none");
    JavaFileManager files =
        new ForwardingJavaFileManager<>(compiler.getStandardFileManager(null, null, null)) {
          @Override
          public JavaFileObject getJavaFileForOutput(Location location, String name,
              JavaFileObject.Kind kind, FileObject source) throws IOException {
            if (source == sources.get(0)) solutionClasses.add(name);
            sourceOfClass.setProperty(name, source.getName());
            return super.getJavaFileForOutput(location, name, kind, source);
          }
        };
    return compiler.getTask(null, files, null, options, null, sources).call();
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
