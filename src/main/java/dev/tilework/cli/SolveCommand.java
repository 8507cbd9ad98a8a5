package dev.tilework.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.tilework.coach.Coach;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.coach.advice.Solution;
import dev.tilework.grid.Size;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

@CommandLine.Command(
        name = "solve",
        description = "Give each move's exact value, in a 4x4 endgame or on a small board.")
final class SolveCommand extends GameCommand {
    @CommandLine.Option(
            names = "--goal",
            paramLabel = "N",
            description = "The tile to make again beside itself, while it and the larger tiles stay still."
                    + " Default: the largest that can be solved in about half a minute.")
    private @Nullable Long goal;

    SolveCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run() throws Refusal {
        require(
                goal == null || (Long.bitCount(goal) == 1 && goal >= Coach.SMALLEST_GOAL && goal <= Coach.LARGEST_GOAL),
                "--goal must be a tile from " + Coach.SMALLEST_GOAL + " to " + Coach.LARGEST_GOAL);
        Game game = game().game();
        checkKind(game.board(), game.rules());
        Optional<Solution> solution =
                game.won() && game.over() ? Optional.of(new Solution(OptionalLong.empty(), List.of())) : solve(game);
        terminal.progress(HintCommand.SOLVING, 100, 100);
        if (solution.isEmpty()) {
            throw refuse(whyNot(game.board()));
        } else if (json) {
            terminal.json(describe(solution.get()));
        } else {
            print(solution.get());
        }
    }

    private Optional<Solution> solve(Game game) throws Refusal {
        try {
            return new Coach(cacheFolder())
                    .solution(
                            game.board(),
                            game.rules(),
                            goal == null ? OptionalLong.empty() : OptionalLong.of(goal),
                            HintCommand.solving(terminal));
        } catch (UncheckedIOException noRoom) {
            throw new Refusal(Code.CANNOT_WRITE, cacheFolder(), Problem.reason(noRoom));
        }
    }

    private void checkKind(Board board, Rules rules) throws Refusal {
        if (board.size().cells() <= Coach.MOST_CELLS_SOLVED) {
            if (goal != null) {
                throw refuse("A " + board.size() + " board is solved for points, so it takes no --goal.");
            }
        } else if (!board.size().equals(new Size(4, 4))) {
            throw refuse("A " + board.size() + " board cannot be solved: only 4x4 endgames and boards of at most "
                    + Coach.MOST_CELLS_SOLVED + " cells can.");
        } else if (rules.chainsMerges()) {
            throw refuse(
                    "Endgames are solved only under presets that merge once, and " + rules + " chains its merges.");
        } else if (goal != null
                && Coach.holdingPlaceholders(board).tiles().stream()
                        .map(Tile::value)
                        .noneMatch(goal::equals)) {
            throw refuse("The goal must be a tile on the board, and there is no " + goal + ".");
        }
    }

    private String whyNot(Board board) {
        if (board.size().cells() <= Coach.MOST_CELLS_SOLVED) {
            return "This board cannot be solved: its tiles could pass 32768.";
        }
        return goal == null
                ? "This is no endgame that can be solved: it has too few large tiles to hold still. Try hint."
                : "The endgame for " + goal + " is too large for the memory. Try a smaller goal.";
    }

    private void print(Solution solution) {
        if (solution.moves().isEmpty()) {
            terminal.line(
                    solution.goal().isPresent()
                            ? "No move keeps the held tiles still."
                            : "There is no move: the game is over.");
            return;
        }
        solution.goal()
                .ifPresentOrElse(
                        tile -> terminal.line(
                                "The chance of a new %d beside the old, with the tiles from %d up held still",
                                tile, tile),
                        () -> terminal.line("The points that perfect play is expected to score"));
        for (RatedMove move : solution.moves()) {
            boolean chance = solution.goal().isPresent();
            terminal.line(
                    chance ? "%-5s  %6.2f%%" : "%-5s  %,8.1f",
                    Cli.word(move.direction()),
                    chance ? 100 * move.value() : move.value());
        }
    }

    private static JsonObject describe(Solution solution) {
        JsonArray moves = new JsonArray();
        for (RatedMove rated : solution.moves()) {
            JsonObject move = new JsonObject();
            move.addProperty("direction", Cli.word(rated.direction()));
            move.addProperty("value", (float) rated.value());
            moves.add(move);
        }
        JsonObject result = new JsonObject();
        OptionalLong goal = solution.goal();
        result.addProperty("unit", Cli.word(goal.isPresent() ? Advice.Unit.CHANCE : Advice.Unit.POINTS));
        result.addProperty("goal", goal.isPresent() ? goal.getAsLong() : null);
        result.add("moves", moves);
        return result;
    }
}
