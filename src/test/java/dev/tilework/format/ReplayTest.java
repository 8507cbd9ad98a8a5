package dev.tilework.format;

import static dev.tilework.Refusals.refusalOf;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.Refusals;
import dev.tilework.format.input.EncodedText;
import dev.tilework.format.input.Limits;
import dev.tilework.format.input.ReadResult;
import dev.tilework.format.journal.JournalText;
import dev.tilework.format.typed.PositionCode;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.history.Entry;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
    @Property(seed = "1", tries = 60)
    void ourReplayGivesBackTheSameGame(@ForAll long seed, @ForAll Rules rules, @ForAll boolean undone) throws Refusal {
        GameRecord played = Games.played(Games.fresh(rules, Games.anyBoard(seed).size(), seed), 150);
        GameRecord record = undone ? played.then(Entry.Mark.UNDO) : played;
        GameRecord back = BoardReadingTest.read(Export.TILEWORK.write(record)).whole();

        assertSameGame(back, record);
        assertThat(back.assisted()).isEqualTo(undone);
        assertThat(back.origin()).isEqualTo(Origin.Undated.IMPORTED);
    }

    @Property(seed = "2", tries = 60)
    void aVerseReplayGivesBackTheSameGameInEitherEncoding(@ForAll long seed) throws Refusal {
        GameRecord record =
                Games.played(Games.fresh(Rules.CLASSIC, Games.anyBoard(seed).size(), seed), 150);
        byte[] latin = Export.VERSE.write(record);
        String wrapped = Normalizer.normalize(
                new String(latin, ISO_8859_1).replaceAll("(.{70})", "$1\r\n"), Normalizer.Form.NFD);

        assertSameGame(BoardReadingTest.read(latin).whole(), record);
        assertSameGame(BoardReadingTest.read(wrapped), record);
    }

    @Property(seed = "3", tries = 200)
    void aPositionCodeGivesBackTheSameBoard(@ForAll long seed, @ForAll @IntRange(min = 0, max = 8) int shape)
            throws Refusal {
        Size size = shape < 2 ? new Size(shape + 2, 4) : new Size(shape, shape);
        Board board = Games.anyBoard(new Random(seed), size, 30);

        assertThat(BoardReadingTest.read(PositionCode.write(board)).game().board())
                .isEqualTo(board);
    }

    @ParameterizedTest
    @EnumSource(names = {"TILEWORK", "VERSE"})
    void aLongReadReportsProgressAndCanBeStopped(Export format) throws Refusal {
        EncodedText text = EncodedText.of(format.write(
                Games.played(Games.fresh(Rules.CLASSIC, new Size(8, 8), 1), 2 * Limits.STEPS_UNWATCHED + 99)));
        GameReader reader = new GameReader(Rules.CLASSIC, 0, Games.NOON);
        List<Double> shares = new ArrayList<>();
        reader.read(text, shares::add).whole();

        assertThat(shares).hasSize(2);
        assertThat(shares.get(0)).isBetween(0.45, 0.55);
        assertThat(shares.get(1)).isBetween(0.95, 1.0);
        assertThat(refusalOf(() -> reader.read(text, share -> false))).contains("stopped");
    }

    @Test
    void aGameThatWasPlayedPastTheLimitsOnBoardsComesBack() throws Refusal {
        Game start = Game.from(Rules.CLASSIC, Board.parse("1073741824 1073741824/0 2"), 1_000_000_000_000_000L, 1);
        GameRecord merged = GameRecord.begin(start, Origin.Undated.CHOSEN, Games.NOON)
                .then(new Entry.Moved(new Move(Direction.LEFT, new Tile(new Cell(0, 1), 2), 0)));
        GameRecord fromThere = merged.withoutPast();

        assertSameGame(BoardReadingTest.read(Export.TILEWORK.write(fromThere)).whole(), fromThere);
        assertThat(refusalOf(() -> BoardReadingTest.read(Export.TILEWORK.write(Games.from((1L << 41) + " 0/0 2")))))
                .contains("2^40");
    }

    @Test
    void aVerseReplayInUtf8ThatIsCutInsideALetterKeepsItsWholeMoves() throws Refusal {
        String text = new String(Export.VERSE.write(Games.played(1, 50)), ISO_8859_1) + "é";
        byte[] bytes = text.getBytes(UTF_8);

        assertThat(BoardReadingTest.read(Arrays.copyOf(bytes, bytes.length - 1))
                        .game()
                        .game()
                        .moves())
                .isEqualTo(50);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "ISO-8859-1"})
    void ourReplayOutlivesTheNoBreakSpacesOfAMail(String charset) throws Refusal {
        GameRecord record = Games.played(1, 20);
        String mailed = (" " + JournalText.replay(record)).replace(' ', '\u00A0');

        assertSameGame(
                BoardReadingTest.read(mailed.getBytes(Charset.forName(charset))).whole(), record);
    }

    @Test
    void aFormatRefusesWhatItCannotHold() {
        assertThat(refusalOf(() -> Export.VERSE.write(Games.fresh(Rules.EVEN, Games.FOUR, 1))))
                .contains("only classic");
        assertThat(refusalOf(() -> Export.VERSE.write(Games.from("8 0/0 2")))).contains("another position");
        assertThat(refusalOf(() -> Export.CODE.write(Games.fresh(Rules.CLASSIC, new Size(2, 8), 1))))
                .contains("2x8");
    }

    @Test
    void anUnfinishedGameKeepsItsSeedSecret() {
        assertThat(JournalText.replay(Games.played(987_654, 10))).doesNotContain("987654");
        assertThat(JournalText.replay(Games.played(987_654, 9999))).contains("seed 987654");
    }

    @Test
    void aDamagedReplayGivesItsGoodMovesAndNamesTheFirstBadOne() throws Refusal {
        byte[] bytes = Export.VERSE.write(Games.played(1, 50));
        bytes["4x4-1_".length() + 3 * (2 + 28)] = '!';
        ReadResult<GameRecord> reading = BoardReadingTest.read(bytes);

        assertThat(reading.game().game().moves()).isEqualTo(28);
        assertThat(refusalOf(reading::whole)).contains("move 29");
    }

    @Property(seed = "5", tries = 3000)
    void aMutatedInputGivesAResultOrAClearRefusal(@ForAll long seed) throws Refusal {
        Random random = new Random(seed);
        GameRecord record = Games.played(1, 12);
        List<byte[]> valid = new ArrayList<>(
                List.of(Export.TILEWORK.write(record), Export.VERSE.write(record), Export.CODE.write(record)));
        Stream.of(
                        "[[2, 0], [4, 8]]",
                        "Title\n| 2 | |\n+---+\n| | 4 |",
                        "2,,4/,,/8,8,",
                        "2 2\n2 0\n0 4\n12",
                        "Location_0_0=2\nLocation_0_1=2\nLocation_1_0=0\nLocation_1_1=4\nscore=4",
                        "{\"grid\":{\"size\":2,\"cells\":[[null,{\"position\":{\"x\":0,\"y\":1},\"value\":8}],[null,null]]},\"score\":1}")
                .forEach(text -> valid.add(text.getBytes(UTF_8)));
        byte[] mutated = mutate(valid.get(random.nextInt(valid.size())), random);
        try {
            assertThat(BoardReadingTest.read(mutated).game().game().board().tiles())
                    .isNotEmpty();
        } catch (Refusal refusal) {
            assertThat(Refusals.worded(refusal)).endsWith(".").doesNotContain("Exception", "\n");
        }
    }

    private static byte[] mutate(byte[] valid, Random random) {
        String likely = "0123456789-,|/[]{}\"\n\t \\u.x";
        StringBuilder text = new StringBuilder(new String(valid, ISO_8859_1));
        for (int change = random.nextInt(3); change >= 0 && text.length() > 0; change--) {
            int at = random.nextInt(text.length());
            char other =
                    random.nextBoolean() ? (char) random.nextInt(256) : likely.charAt(random.nextInt(likely.length()));
            switch (random.nextInt(5)) {
                case 0 -> text.setCharAt(at, other);
                case 1 -> text.insert(at, other);
                case 2 -> text.deleteCharAt(at);
                case 3 -> text.insert(at, String.valueOf(other).repeat(25));
                default -> text.setLength(at);
            }
        }
        return text.toString().getBytes(ISO_8859_1);
    }

    private static void assertSameGame(GameRecord actual, GameRecord expected) {
        assertThat(Games.movesOf(actual)).isEqualTo(Games.movesOf(expected));
        assertThat(actual.game())
                .usingRecursiveComparison()
                .ignoringFields("seed")
                .isEqualTo(expected.game());
    }
}
