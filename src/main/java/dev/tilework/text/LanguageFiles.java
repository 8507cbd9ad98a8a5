package dev.tilework.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tilework.settings.Language;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Finds and reads the files that hold the languages. */
final class LanguageFiles {
    private static final String PREFIX = "messages_";
    private static final String SUFFIX = ".properties";
    private static final String NAME = "locale.name";

    private LanguageFiles() {}

    static Optional<Map<String, String>> read(String tag) {
        try (InputStream in = LanguageFiles.class.getResourceAsStream(PREFIX + tag + SUFFIX)) {
            return in == null ? Optional.empty() : Optional.of(parse(new String(in.readAllBytes(), UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads a file only as far as the language's name for itself, which is its first entry. */
    static String nameOf(String tag) {
        InputStream in = requireNonNull(LanguageFiles.class.getResourceAsStream(PREFIX + tag + SUFFIX));
        try (BufferedReader file = new BufferedReader(new InputStreamReader(in, UTF_8))) {
            String entry = file.lines()
                    .filter(line -> line.startsWith(NAME))
                    .findFirst()
                    .orElse("");
            return parse(entry).getOrDefault(NAME, tag);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Map<String, String> parse(String text) throws IOException {
        Properties file = new Properties(1024);
        file.load(new StringReader(text));
        Map<String, String> texts = new HashMap<>(2 * file.size());
        for (Map.Entry<Object, Object> entry : file.entrySet()) {
            texts.put((String) entry.getKey(), (String) entry.getValue());
        }
        return texts;
    }

    /** Returns the tag of every language that has a file, in alphabetical order. */
    static List<String> tags() {
        try {
            return names().stream()
                    .filter(name -> name.startsWith(PREFIX) && name.endsWith(SUFFIX))
                    .map(name -> name.substring(PREFIX.length(), name.length() - SUFFIX.length()))
                    .sorted()
                    .toList();
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("The languages cannot be listed.", e);
        }
    }

    /** Lists this package's folder, which lies on the disk, in the package's runtime image or in a jar. */
    private static List<String> names() throws IOException, URISyntaxException {
        URL english = requireNonNull(LanguageFiles.class.getResource(PREFIX + Language.ENGLISH + SUFFIX));
        if (!english.getProtocol().equals("jar")) {
            try (Stream<Path> files = Files.list(Path.of(english.toURI()).getParent())) {
                return files.map(file -> String.valueOf(file.getFileName())).toList();
            }
        }
        String folder = LanguageFiles.class.getPackageName().replace('.', '/') + "/";
        URL jar = LanguageFiles.class.getProtectionDomain().getCodeSource().getLocation();
        try (ZipFile entries = new ZipFile(Path.of(jar.toURI()).toFile())) {
            return entries.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.startsWith(folder))
                    .map(name -> name.substring(folder.length()))
                    .toList();
        }
    }
}
