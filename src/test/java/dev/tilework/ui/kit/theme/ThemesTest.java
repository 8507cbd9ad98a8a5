package dev.tilework.ui.kit.theme;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.settings.Theme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ThemesTest {
    private static final List<String> TEXT_ON_BACKGROUND = List.of(
            "text background",
            "muted background",
            "heading background",
            "accent background",
            "good background",
            "doubtful background",
            "bad background",
            "text panel",
            "muted panel",
            "text panel-hover",
            "muted panel-hover",
            "on-card card",
            "on-card-muted card",
            "on-accent accent",
            "on-accent accent-hover");

    /** A button's id is its field's name, so a rule for a page called "play" would also style every Play button. */
    @ParameterizedTest
    @ValueSource(strings = {"base.css", "pages.css"})
    void whatEveryPageLoadsNamesNoIdButThoseOfPages(String stylesheet) throws IOException {
        String rules = Files.readString(Path.of("styles", stylesheet));

        assertThat(Pattern.compile("#\\w+").matcher(rules).results().map(MatchResult::group))
                .isNotEmpty()
                .allMatch(id -> id.endsWith("Page"));
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "SYSTEM")
    void textAndDigitsContrastWithWhatIsBehindThem(Theme theme) throws IOException {
        Map<String, String> colours = colours(theme);
        Stream<String> digits = IntStream.rangeClosed(1, 17)
                .mapToObj(exponent -> "ink-" + (1 << exponent) + " tile-" + (1 << exponent));

        assertThat(Stream.concat(TEXT_ON_BACKGROUND.stream(), digits)).allSatisfy(pair -> {
            double[] light = Arrays.stream(pair.split(" "))
                    .map(colours::get)
                    .mapToDouble(ThemesTest::luminance)
                    .sorted()
                    .toArray();
            assertThat((light[1] + 0.05) / (light[0] + 0.05)).as(pair).isGreaterThanOrEqualTo(4.5);
        });
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "SYSTEM")
    void fromTwoTo1024EachTileStandsFurtherFromThePagesBrightness(Theme theme) throws IOException {
        Map<String, String> colours = colours(theme);
        double awayFromThePage = luminance(colours.get("background")) > 0.5 ? -1 : 1;

        assertThat(IntStream.range(1, 10)).allSatisfy(exponent -> {
            double tile = luminance(colours.get("tile-" + (1 << exponent))) + 0.05;
            double doubled = luminance(colours.get("tile-" + (2 << exponent))) + 0.05;
            assertThat(Math.pow(doubled / tile, awayFromThePage))
                    .as("after %d", 1 << exponent)
                    .isGreaterThan(1.05);
        });
        assertThat(colours).containsEntry("tile-2048", "#FFC41A");
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "SYSTEM")
    void noTileLooksLikeAnEmptyCell(Theme theme) throws IOException {
        Map<String, String> colours = colours(theme);
        Color cell = Color.web(colours.get("cell"));

        assertThat(IntStream.rangeClosed(1, 17)).allSatisfy(exponent -> {
            Color tile = Color.web(colours.get("tile-" + (1 << exponent)));
            double apart = Math.abs(tile.getRed() - cell.getRed())
                    + Math.abs(tile.getGreen() - cell.getGreen())
                    + Math.abs(tile.getBlue() - cell.getBlue());
            assertThat(apart).as("%d", 1 << exponent).isGreaterThan(0.25);
        });
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "SYSTEM")
    void everyTileHasAColourThatItsDoubleDoesNot(Theme theme) throws IOException {
        Map<String, String> colours = colours(theme);

        assertThat(IntStream.range(1, 50))
                .allSatisfy(exponent -> assertThat(colours.get(Styles.tile(1L << exponent)))
                        .isNotNull()
                        .isNotEqualTo(colours.get(Styles.tile(2L << exponent))));
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "SYSTEM")
    void aThemeSetsExactlyTheColoursThatTheStructureLooksUp(Theme theme) throws IOException {
        String base = "";
        for (String structure : List.of("base", "pages", "snake", "study", "learn", "terminal")) {
            base += Files.readString(Path.of("styles", structure + ".css"));
        }

        assertThat(base).doesNotContainPattern("#\\p{XDigit}{3}|rgb");
        assertThat(colours(theme).keySet())
                .isEqualTo(Pattern.compile("-tw-([\\w-]+)")
                        .matcher(base)
                        .results()
                        .map(name -> name.group(1))
                        .collect(Collectors.toSet()));
    }

    @Test
    void inTheDarkThemeATwoIsTwiceAsBrightAsAnEmptyCell() throws IOException {
        Map<String, String> colours = colours(Theme.DARK);

        assertThat((luminance(colours.get("tile-2")) + 0.05) / (luminance(colours.get("cell")) + 0.05))
                .isGreaterThan(2);
    }

    private static Map<String, String> colours(Theme theme) throws IOException {
        String css = Files.readString(Path.of("styles", theme.name().toLowerCase(Locale.ROOT) + ".css"));
        return Pattern.compile("-tw-([\\w-]+): (\\S+);")
                .matcher(css)
                .results()
                .collect(Collectors.toMap(rule -> rule.group(1), rule -> rule.group(2)));
    }

    private static double luminance(String hex) {
        Color colour = Color.web(hex);
        return 0.2126 * linear(colour.getRed())
                + 0.7152 * linear(colour.getGreen())
                + 0.0722 * linear(colour.getBlue());
    }

    private static double linear(double channel) {
        return channel <= 0.04045 ? channel / 12.92 : Math.pow((channel + 0.055) / 1.055, 2.4);
    }
}
