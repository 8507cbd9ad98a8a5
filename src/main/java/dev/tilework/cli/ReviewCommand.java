package dev.tilework.cli;

import dev.tilework.coach.Coach;
import dev.tilework.coach.level.Level;
import dev.tilework.coach.level.PlayedGame;
import dev.tilework.coach.review.Report;
import dev.tilework.history.GameRecord;
import dev.tilework.job.Progress;
import dev.tilework.problem.Refusal;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine;

@CommandLine.Command(name = "review", description = "Grade a game's moves, and list the worst.")
final class ReviewCommand extends GameCommand {

    private static final String AUTO = "auto";

    @CommandLine.Option(
            names = "--level",
            paramLabel = "N|auto|best",
            converter = OwnOrLevel.class,
            description =
                    "Judge for a player whose mean score is N, from 1000 to 100000, or for the level found in the game. Default: best.")
    private Asked asked = new Asked(Optional.of(Level.BEST));

    /** The level to judge at, or nothing for the game's own. */
    record Asked(Optional<Level> level) {}

    static final class OwnOrLevel implements CommandLine.ITypeConverter<Asked> {
        @Override
        public Asked convert(String text) {
            return new Asked(
                    text.strip().equalsIgnoreCase(AUTO)
                            ? Optional.empty()
                            : Optional.of(LevelWords.level(text, "auto, or best")));
        }
    }

    ReviewCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run() throws Refusal {
        GameRecord record = game();
        if (record.history().cursor() == 0) {
            throw refuse("There are no moves to review: this is only a position. Try hint.");
        }
        AtomicLong shown = new AtomicLong(-1);
        Progress progress = share -> {
            long percent = (long) (100 * share);
            if (shown.getAndSet(percent) != percent) {
                terminal.progress("Reviewing, per cent:", percent, 100);
            }
            return true;
        };
        Coach coach = new Coach(cacheFolder());
        PlayedGame played = new PlayedGame(record.history(), move -> !record.byCoach(move), record.assisted());
        Report report = asked.level()
                .map(level -> coach.report(played, level, progress))
                .orElseGet(() -> coach.reportAtOwnLevel(played, progress))
                .orElseThrow();
        ReviewAnswer answer = new ReviewAnswer(record.history(), report);
        if (json) {
            terminal.json(answer.json());
        } else {
            answer.print(terminal);
        }
    }
}
