// Prints the stacks in Flight Recorder's files.
//
//   java LadderSamples.java FOLDER RECORDING...

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordingFile;

public class LadderSamples {
  public static void main(String[] arguments) throws Exception {
    Properties sources = new Properties();
    sources.load(Files.newBufferedReader(Path.of(arguments[0], "sources")));
    StringBuilder stacks = new StringBuilder();
    for (String recording : List.of(arguments).subList(1, arguments.length)) {
      for (RecordedEvent event : RecordingFile.readAllEvents(Path.of(recording))) {
        if (event.getStackTrace() == null) continue;
        stacks.append(1);
        for (RecordedFrame frame : event.getStackTrace().getFrames()) {
          String source = sources.getProperty(frame.getMethod().getType().getName());
          if (source != null)
            stacks.append('\t').append(source).append(':').append(frame.getLineNumber());
        }
        stacks.append('\n');
      }
    }
    System.out.print(stacks);
  }
}
