package dev.tilework.dist;

import dev.tilework.settings.Language;
import dev.tilework.text.Bundle;
import dev.tilework.ui.kit.theme.Look;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javafx.css.Stylesheet;

/** A Java runtime that holds the game, with JavaFX's native libraries unpacked and the classes of a start archived. */
record RuntimeImage(Path home, Path work) {
    private static final Pattern NATIVE = Pattern.compile("[^/]+\\.(so|dylib|dll)");

    /** The rehearsal has no display, so it never loads the classes that talk to one. */
    private static final Pattern DISPLAY_CLASS =
            Pattern.compile("(com/sun/(glass/ui/(gtk|mac|win)|prism/(es2|d3d))/[^/]+)\\.class");

    private static final int SECONDS_OPEN = 6;

    void build(Path gameJar, List<String> options) throws IOException, InterruptedException {
        List<Path> modules = new ArrayList<>(Tools.javafxJars());
        modules.addAll(Tools.jars("(gson|picocli|jspecify)-[\\d.]+\\.jar"));
        modules.add(withBinaryStylesheets(gameJar));
        Tools.run(
                Tools.jdk("jlink"),
                "--module-path",
                Tools.searchPath(modules),
                "--add-modules",
                "dev.tilework,jdk.charsets,jdk.localedata",
                "--include-locales="
                        + Bundle.languages().keySet().stream()
                                .map(Language::tag)
                                .collect(Collectors.joining(",")),
                "--no-header-files",
                "--no-man-pages",
                "--strip-java-debug-attributes",
                "--exclude-resources",
                "regex:/javafx\\.graphics/" + NATIVE,
                "--output",
                home);
        Set<String> classes = new LinkedHashSet<>(Files.readAllLines(home.resolve("lib/classlist")));
        classes.addAll(rehearse());
        for (Path jar : Tools.javafxJars()) {
            unpack(jar, classes);
        }
        for (String font : Look.FONTS) {
            Files.copy(Look.class.getResourceAsStream(font), home.resolve("lib").resolve(font));
        }
        classes.addAll(startOnce(options));
        Path list = Files.write(work.resolve("classes.txt"), classes);
        Tools.runLogged(
                work.resolve("archive.log"),
                home.resolve("bin/java"),
                options,
                "-Xshare:dump",
                "-XX:SharedClassListFile=" + list);
    }

    /** JavaFX reads a stylesheet's binary form, where there is one beside it, and so need not parse it. */
    private Path withBinaryStylesheets(Path gameJar) throws IOException {
        Path copy = Files.copy(gameJar, work.resolve(gameJar.getFileName()));
        Path binary = work.resolve("stylesheet.bss");
        try (FileSystem jar = FileSystems.newFileSystem(copy);
                DirectoryStream<Path> stylesheets = Files.newDirectoryStream(Path.of("styles"), "*.css")) {
            for (Path stylesheet : stylesheets) {
                Stylesheet.convertToBinary(stylesheet.toFile(), binary.toFile());
                String name = stylesheet.getFileName().toString().replace(".css", ".bss");
                Files.copy(binary, jar.getPath("dev/tilework/ui/kit/theme", name));
            }
        }
        return copy;
    }

    private List<String> rehearse() throws IOException, InterruptedException {
        Path list = work.resolve("rehearsed.txt");
        Tools.runLogged(
                work.resolve("rehearsal.log"),
                Tools.jdk("java"),
                "-XX:DumpLoadedClassList=" + list,
                "-Dglass.platform=Monocle",
                "-Dmonocle.platform=Headless",
                "-Dprism.order=sw",
                "-cp",
                System.getProperty("java.class.path"),
                Rehearsal.class.getName(),
                work.resolve("data"));
        return classesIn(list);
    }

    /** Only the image itself loads what reads an image, and only on a display does it link the lambdas that drive one. */
    private List<String> startOnce(List<String> options) throws IOException, InterruptedException {
        Path list = work.resolve("started.txt");
        Process game = new ProcessBuilder(Tools.command(
                        home.resolve("bin/java"),
                        options,
                        "-XX:DumpLoadedClassList=" + list,
                        "-m",
                        "dev.tilework/dev.tilework.Main",
                        "--data-dir",
                        work.resolve("data")))
                .redirectErrorStream(true)
                .redirectOutput(work.resolve("start.log").toFile())
                .start();
        game.waitFor(SECONDS_OPEN, TimeUnit.SECONDS);
        game.destroyForcibly().waitFor();
        return classesIn(list);
    }

    private static List<String> classesIn(Path list) throws IOException {
        return Files.readAllLines(list).stream()
                .filter(line -> !line.contains(" source: "))
                .map(line -> line.replaceFirst(" id: \\d+$", ""))
                .toList();
    }

    /**
     * Left inside the image, the libraries would be copied out to the user's home folder at each start. On Windows,
     * bin/javafx is the only place that JavaFX tries before PATH, where another Java may have copies of its own.
     */
    private void unpack(Path jar, Set<String> classes) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                if (NATIVE.matcher(entry.getName()).matches()) {
                    Path folder = Files.createDirectories(
                            home.resolve(entry.getName().endsWith(".dll") ? "bin/javafx" : "lib"));
                    Files.copy(zip.getInputStream(entry), folder.resolve(entry.getName()));
                }
                Matcher display = DISPLAY_CLASS.matcher(entry.getName());
                if (display.matches()) {
                    classes.add(display.group(1));
                }
            }
        }
    }
}
