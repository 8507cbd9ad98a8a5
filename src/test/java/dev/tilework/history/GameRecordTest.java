package dev.tilework.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.format.Export;
import dev.tilework.format.GameReader;
import dev.tilework.format.input.EncodedText;
import dev.tilework.format.journal.JournalText;
import dev.tilework.grid.Size;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GameRecordTest {
    @Test
    void knowsWhichMovesAutoplayMadeThroughUndoRedoAndExport() throws Refusal {
        Random random = new Random(1);
        GameRecord record = Games.fresh(Rules.CLASSIC, new Size(8, 8), 1);
        List<Boolean> expected = new ArrayList<>();
        while (record.game().moves() < 1000) {
            int dice = random.nextInt(10);
            if (dice < 2 && record.canUndo()) {
                record = record.then(Entry.Mark.UNDO);
            } else if (dice < 4 && record.canRedo()) {
                record = record.then(Entry.Mark.REDO);
            } else {
                expected.subList(record.game().moves(), expected.size()).clear();
                expected.add(dice % 2 == 0);
                record = record.then(Games.anyEntry(record, dice % 2 == 0));
            }
        }
        GameRecord back = new GameReader(Rules.CLASSIC, 0, Games.NOON)
                .read(EncodedText.of(Export.TILEWORK.write(record)))
                .whole();

        for (GameRecord copy : List.of(record, back, record.withoutUndoneMoves())) {
            assertThat(IntStream.range(0, 1000).mapToObj(copy::byCoach)).isEqualTo(expected);
        }
    }

    @Test
    void aMoveByAutoplayIsAssistance() {
        GameRecord fair = Games.played(1, 40);
        GameRecord helped = fair.then(Games.anyEntry(fair, true));

        assertThat(helped.assisted()).isTrue();
        assertThat(helped.achievements().unassistedScore())
                .isEqualTo(fair.game().score());
        assertThat(JournalText.replay(helped.then(Entry.Mark.UNDO))).startsWith("tilework-game 1\n");
    }
}
