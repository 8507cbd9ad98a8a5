package dev.tilework.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.format.input.EncodedText;
import dev.tilework.format.journal.JournalReader;
import dev.tilework.format.journal.JournalText;
import dev.tilework.grid.Direction;
import dev.tilework.problem.Refusal;
import dev.tilework.snake.SnakeGame;
import dev.tilework.snake.SnakeOptions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SnakeRecordTest {
    @Test
    void seeksToEveryStepOfALongGame() throws Refusal {
        SnakeRecord record = SnakeRecord.begin(SnakeGame.start(SnakeOptions.parse("fast-wrap-full"), 3), Games.NOON);
        List<SnakeGame> seen = new ArrayList<>(List.of(record.game()));
        for (int step = 0; step < 2 * SnakeRecord.STEPS_PER_STRETCH + 5; step++) {
            record = record.then(step % 27 == 0 ? Direction.DOWN : Direction.RIGHT);
            seen.add(record.game());
        }

        assertThat(record.game().over()).isFalse();
        assertThat(record.game().score()).isPositive();
        for (int steps : List.of(0, 1, 1023, 1024, 1025, 2048, record.length())) {
            assertThat(record.gameAfter(steps)).isEqualTo(seen.get(steps));
        }
        SnakeRecord read = (SnakeRecord) new JournalReader(EncodedText.of(JournalText.journal(record)))
                .read()
                .whole();
        assertThat(read.game()).isEqualTo(record.game());
    }

    @Test
    void keepsTheFatalStepAndNothingAfterIt() {
        SnakeRecord record = SnakeRecord.begin(SnakeGame.start(SnakeOptions.CLASSIC, 1), Games.NOON);
        for (int step = 0; step < 12; step++) {
            record = record.then(Direction.UP);
        }

        assertThat(record.game().steps()).isEqualTo(7);
        assertThat(record.length()).isEqualTo(8);
        assertThat(record.gameAfter(7).over()).isFalse();
        assertThat(record.gameAfter(8).over()).isTrue();
    }
}
