package dev.tilework.dist;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs the JDK's tools, and finds the jars that Maven put on the class path. */
public final class Tools {
    public static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));

    private Tools() {}

    public static String jdk(String tool) {
        return JAVA_HOME.resolve("bin").resolve(tool).toString();
    }

    /** Returns the jars whose file names match. JavaFX's classes are in the jars that name a platform. */
    public static List<Path> jars(String pattern) {
        return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .filter(jar -> jar.getFileName().toString().matches(pattern))
                .toList();
    }

    public static List<Path> javafxJars() {
        return jars("javafx-\\w+-[\\d.]+-\\D.*\\.jar");
    }

    public static String searchPath(List<Path> entries) {
        return entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    /** Reads an argument file that has one argument, or a comment, on each line. */
    static List<String> arguments(Path file) {
        try {
            return Files.readAllLines(file).stream()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Makes a command line of words and lists of words. */
    public static List<String> command(Object... parts) {
        return Arrays.stream(parts)
                .flatMap(part -> part instanceof List<?> words ? words.stream() : Stream.of(part))
                .map(String::valueOf)
                .toList();
    }

    public static void run(Object... parts) throws IOException, InterruptedException {
        finish(new ProcessBuilder(command(parts)).inheritIO());
    }

    static void runLogged(Path log, Object... parts) throws IOException, InterruptedException {
        finish(new ProcessBuilder(command(parts)).redirectErrorStream(true).redirectOutput(log.toFile()));
    }

    public static void deleteTree(Path root) throws IOException {
        if (Files.exists(root)) {
            try (Stream<Path> files = Files.walk(root)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    // Windows will not delete what jpackage has made read-only.
                    file.toFile().setWritable(true);
                    Files.delete(file);
                }
            }
        }
    }

    private static void finish(ProcessBuilder process) throws IOException, InterruptedException {
        int code = process.start().waitFor();
        if (code != 0) {
            Optional<File> log = Optional.ofNullable(process.redirectOutput().file());
            throw new IOException(process.command().get(0) + " ended with code " + code
                    + log.map(file -> "; see " + file).orElse(""));
        }
    }
}
