package dev.tilework.format.journal;

import dev.tilework.grid.Direction;
import dev.tilework.history.SnakeRecord;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import dev.tilework.snake.SnakeGame;
import dev.tilework.snake.SnakeOptions;

/** What a journal holds of a game of Snake: its options, its seed, and a letter for each step. */
final class SnakeJournal {
    static final String GAME = "snake";

    private SnakeJournal() {}

    static String write(SnakeRecord record) {
        JournalHeader header = new JournalHeader(JournalHeader.FIRST_VERSION);
        header.set("game", GAME);
        header.set("rules", record.game().options());
        header.set("seed", record.game().seed());
        header.set("started", record.started());
        StringBuilder text = header.text();
        for (int index = 0; index < record.length(); index++) {
            text.append(line(record.stepAt(index)));
        }
        return text.toString();
    }

    static String line(Direction step) {
        return DirectionLetters.of(step) + "\n";
    }

    static SnakeRecord begin(JournalHeader header) throws Refusal {
        return SnakeRecord.begin(
                SnakeGame.start(header.get("rules", SnakeOptions::parse), header.seed()), header.started());
    }

    static SnakeRecord play(SnakeRecord record, String line) throws Refusal {
        Direction way =
                DirectionLetters.parse(line).orElseThrow(() -> new Refusal(Code.NOT_A_MOVE, Problem.quote(line)));
        if (record.game().over()) {
            throw new Refusal(Code.ALREADY_OVER);
        }
        return record.then(way);
    }
}
