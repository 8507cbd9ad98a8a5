package dev.tilework.cli;

import com.google.gson.JsonPrimitive;
import dev.tilework.coach.level.Corner;
import dev.tilework.coach.level.Level;
import dev.tilework.problem.Problem;
import java.util.stream.Stream;
import picocli.CommandLine;

/** Reads the values of {@code --level} and {@code --corner}. */
final class LevelWords {
    private LevelWords() {}

    static final class LevelConverter implements CommandLine.ITypeConverter<Level> {
        @Override
        public Level convert(String text) {
            return level(text, "or best");
        }
    }

    static final class CornerConverter implements CommandLine.ITypeConverter<Corner> {
        @Override
        public Corner convert(String text) {
            return Stream.of(Corner.values())
                    .filter(corner -> word(corner).equalsIgnoreCase(text.strip()))
                    .findFirst()
                    .orElseThrow(() -> new CommandLine.TypeConversionException(Problem.quote(text) + " is not one of "
                            + Stream.of(Corner.values()).map(LevelWords::word).toList()));
        }
    }

    static Level level(String text, String otherChoices) {
        return Level.parse(text)
                .orElseThrow(() -> new CommandLine.TypeConversionException(
                        Problem.quote(text) + " is not a level: give a number from " + Level.Rated.LOWEST + " to "
                                + Level.Rated.HIGHEST + ", " + otherChoices));
    }

    static String word(Corner corner) {
        return Cli.word(corner).replace('_', '-');
    }

    /** Returns a level as JSON has it: its number, or the word {@code best}. */
    static JsonPrimitive json(Level level) {
        return level instanceof Level.Rated rated
                ? new JsonPrimitive(rated.score())
                : new JsonPrimitive(level.toString());
    }
}
