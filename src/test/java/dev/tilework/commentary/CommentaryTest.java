package dev.tilework.commentary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.coach.level.Corner;
import dev.tilework.coach.level.Home;
import dev.tilework.coach.level.Level;
import dev.tilework.coach.review.Fault;
import dev.tilework.coach.review.Habit;
import dev.tilework.coach.review.Habits;
import dev.tilework.coach.review.Merit;
import dev.tilework.coach.review.Reason;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.settings.Language;
import dev.tilework.text.Bundle;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CommentaryTest {
    private static final String ORDERLY = "0 0 0 2/2 0 0 4/0 0 4 16/512 128 64 16";

    private static final List<Reason> ONE_OF_EACH = List.of(
            new Reason.MissesWin(),
            new Reason.LosesByForce(3),
            new Reason.RisksLosing(1, 0.9, 0.1),
            new Reason.LeavesCorner(512),
            new Reason.MissesCorner(512),
            new Reason.RisksForcedMove(512, 0.3, 0),
            new Reason.OpensEdge(Direction.DOWN),
            new Reason.ShiftsTile(128),
            new Reason.LiftsLine(128, Direction.DOWN),
            new Reason.Strays(64),
            new Reason.MissesCascade(64),
            new Reason.PartsLikeTiles(2, 5),
            new Reason.BreaksOrder(2, 64),
            new Reason.LeavesFewerPairs(0, 2),
            new Reason.Splits(128, 256),
            new Reason.MissesLink(128, 256),
            new Reason.MissesMerge(64),
            new Reason.MissesPair(64),
            new Reason.Buries(4, 256),
            new Reason.LeavesLessRoom(1, 3));

    private final Commentary english = new Commentary(Bundle.english());

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 0 0 2/2 0 0 4/0 0 4 16/512 128 64 16    | DOWN LEFT UP    | It merges two 16s, and the bottom row stays full.    | 16 16
            0 0 0 0/0 0 0 0/0 2 0 0/0 256 16 4        | LEFT RIGHT UP   | It puts 256 in the corner.                           | 256
            0 0 0 0/0 0 0 0/0 2 0 0/256 16 4 0        | LEFT RIGHT UP   | It is the only move that keeps 256 in its corner.    | 256
            0 0 0 0/0 0 0 0/4 0 0 2/256 16 8 0        | DOWN LEFT UP    | It fills the bottom row, which helps to hold the corner. | 256 16 8 0
            0 0 0 0/0 0 0 0/0 2 64 0/512 128 8 64     | RIGHT LEFT UP   | It lines up two 64s to merge next, and the bottom row stays full. | 64 64
            4 0 0 0/2 0 0 0/8 4 16 4/1024 256 32 2    | RIGHT UP        | It is the only move that keeps the bottom row full.  | 1024 256 32 2
            0 0 0 0/4 2 4 2/2 8 16 4/512 128 64 32    | UP              | It is the only move.                                 |
            2 8 2 2/4 32 16 4/128 64 32 8/2 128 64 16 | RIGHT LEFT      | It is the safest: any other move is likelier to jam the board. |
            """)
    void aHintSaysWhatMattersMostAndRingsIt(String text, String bestFirst, String sentence, @Nullable String ringed) {
        Board board = Board.parse(text);
        List<RatedMove> moves = Stream.of(bestFirst.split(" "))
                .map(move -> new RatedMove(Direction.valueOf(move), 0, new Outlook.Unsure()))
                .toList();
        Merit merit = Merit.find(board, Rules.CLASSIC, new Advice(moves, Advice.Unit.RATING, Map.of()), home(board))
                .orElseThrow();
        assertThat(english.sentence(merit)).isEqualTo(sentence);
        assertThat(merit.cells().stream()
                        .map(cell -> String.valueOf(board.valueAt(cell)))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(Objects.requireNonNullElse(ringed, ""));
    }

    @Test
    void aFaultHasASentenceAWarningAndALabel() {
        Board board = Board.parse(ORDERLY);
        Fault fault = Fault.find(board, Rules.CLASSIC, Direction.UP, Direction.DOWN, home(board))
                .orElseThrow();
        assertThat(english.sentence(fault)).isEqualTo("Up pulls 512 out of its corner; Down keeps it there.");
        assertThat(english.warning(fault)).isEqualTo("Up pulls 512 out of its corner");
        assertThat(english.label(fault)).isEqualTo("512 left its corner");
        assertThat(fault.cells()).containsExactly(new Cell(3, 0));
    }

    static Set<Language> languages() {
        return Bundle.languages().keySet();
    }

    @ParameterizedTest
    @MethodSource("languages")
    void everyMeritAndHabitIsWordedWithEveryBlankFilled(Language language) {
        Commentary commentary = new Commentary(Bundle.of(language, Locale.ENGLISH));
        List<String> texts = new ArrayList<>(List.of(commentary.sentence(Level.Rated.NEWCOMER)));
        for (Merit.Kind kind : Merit.Kind.values()) {
            for (Merit.Keeps keeps : Merit.Keeps.values()) {
                texts.add(commentary.sentence(
                        new Merit(kind, Direction.LEFT, List.of(8L, 16L), keeps, 512, Direction.DOWN, List.of())));
            }
        }
        for (Habit habit : Habit.values()) {
            texts.addAll(List.of(
                    commentary.name(habit),
                    commentary.advice(habit),
                    commentary.cost(habit, new Habits.Measure(9, 6, 1, 0.2))));
        }
        assertThat(texts).allSatisfy(text -> assertThat(text).isNotBlank().doesNotContain("{"));
    }

    @ParameterizedTest
    @MethodSource("languages")
    void everyKindOfReasonIsWordedWithEveryBlankFilled(Language language) {
        assertThat(ONE_OF_EACH)
                .extracting(Reason::code)
                .doesNotHaveDuplicates()
                .hasSameSizeAs(Stream.of(Reason.class.getDeclaredClasses())
                        .filter(Class::isRecord)
                        .toList());
        Commentary commentary = new Commentary(Bundle.of(language, Locale.ENGLISH));
        assertThat(ONE_OF_EACH).allSatisfy(reason -> {
            Fault fault = new Fault(reason, Direction.LEFT, Direction.UP, List.of());
            assertThat(List.of(commentary.sentence(fault), commentary.label(fault), commentary.warning(fault)))
                    .noneMatch(text -> text.isBlank() || text.contains("{"));
        });
    }

    @Test
    void aRiskIsSetAgainstTheBestMoves() {
        assertThat(english.sentence(
                        new Fault(new Reason.RisksLosing(3, 0.82, 0), Direction.LEFT, Direction.UP, List.of())))
                .isEqualTo("Left ends the game within 3 moves 82% of the time; Up never does.");
    }

    private static Home home(Board board) {
        return Home.of(board, Optional.of(Corner.BOTTOM_LEFT));
    }
}
