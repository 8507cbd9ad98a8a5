package dev.tilework.cli;

import com.google.gson.JsonObject;
import dev.tilework.coach.Coach;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Budget;
import dev.tilework.coach.level.Corner;
import dev.tilework.coach.level.Home;
import dev.tilework.coach.level.Level;
import dev.tilework.coach.level.Levels;
import dev.tilework.commentary.Commentary;
import dev.tilework.job.Progress;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import dev.tilework.text.Bundle;
import dev.tilework.twenty48.Game;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

@CommandLine.Command(name = "hint", description = "Rate each legal move.")
final class HintCommand extends GameCommand {
    static final String SOLVING = "Solving, per cent:";

    @CommandLine.Option(
            names = "--time-ms",
            paramLabel = "N",
            description =
                    "The thinking time for best play, after any solve of an endgame or a small board. Default: 100.")
    private double millis = 100;

    @CommandLine.Option(
            names = "--level",
            paramLabel = "N|best",
            converter = LevelWords.LevelConverter.class,
            description = "Advise a player whose mean score is N, from 1000 to 100000. Default: best.")
    private Level level = Level.BEST;

    @CommandLine.Option(
            names = "--corner",
            paramLabel = "CORNER",
            converter = LevelWords.CornerConverter.class,
            description =
                    "The player's corner while none holds the largest tile: bottom-left, bottom-right, top-left or top-right.")
    private @Nullable Corner corner;

    @CommandLine.Option(
            names = "--stream",
            description = "Answer each line of standard input, a board, with a line of JSON.")
    private boolean stream;

    HintCommand(Terminal terminal) {
        super(terminal);
    }

    static Progress solving(Terminal terminal) {
        return share -> {
            terminal.progress(SOLVING, (long) (100 * share), 100);
            return true;
        };
    }

    @Override
    void run() throws Refusal {
        Budget budget = thinkingTime(millis);
        require(!stream || !hasInput(), "--stream reads its boards from standard input, and takes no INPUT");
        Coach coach = new Coach(cacheFolder());
        Commentary commentary = new Commentary(Bundle.english());
        Function<Game, HintAnswer> answering = game -> answer(game, coach, budget, commentary);
        if (stream) {
            answerEachLine(answering, commentary.words());
        } else if (json) {
            terminal.json(answering.apply(game().game()).json());
        } else {
            answering.apply(game().game()).print(terminal);
        }
    }

    private HintAnswer answer(Game game, Coach coach, Budget budget, Commentary commentary) {
        Level served = Levels.serve(game.board(), game.rules()) ? level : Level.BEST;
        Home home = Home.of(game.board(), Optional.ofNullable(corner));
        if (!game.over() && served.equals(Level.BEST)) {
            coach.solveUnasked(game.board(), game.rules(), solving(terminal));
            terminal.progress(SOLVING, 100, 100);
        }
        Advice advice = game.over() ? Advice.NONE : coach.hint(game.board(), game.rules(), served, home, budget);
        return new HintAnswer(game, served, home, advice, commentary);
    }

    /** Goes on until the input ends, or nobody reads the answers any more. */
    private void answerEachLine(Function<Game, HintAnswer> answering, Bundle words) throws Refusal {
        BufferedReader lines = new BufferedReader(new InputStreamReader(terminal.in(), StandardCharsets.UTF_8));
        try {
            for (String line = lines.readLine();
                    line != null;
                    line = terminal.out().checkError() ? null : lines.readLine()) {
                terminal.json(answerLine(line, answering, words));
            }
        } catch (IOException e) {
            throw new Refusal(Code.CANNOT_READ, "Standard input", Problem.reason(e));
        }
    }

    private JsonObject answerLine(String line, Function<Game, HintAnswer> answering, Bundle words) {
        try {
            return answering.apply(boardIn(line)).json();
        } catch (Refusal refusal) {
            JsonObject error = new JsonObject();
            error.addProperty("error", words.problem(Problem.from(refusal)));
            return error;
        }
    }
}
