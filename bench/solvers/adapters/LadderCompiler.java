// Compiles a judge-style Java solution, with the adapter that is in the folder, into that folder.
//
//   java LadderCompiler.java FOLDER SOLUTION.java

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

public class LadderCompiler {
  private static final String JUDGE_IMPORTS =
      "import java.util.*; import java.util.function.*; import java.util.stream.*; "
      + "import java.util.concurrent.*; import java.math.*; import javafx.util.*; ";

  public static void main(String[] arguments) throws Exception {
    System.exit(compile(Path.of(arguments[1]), Path.of(arguments[0])) ? 0 : 1);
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
}
