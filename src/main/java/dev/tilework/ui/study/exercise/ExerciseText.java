package dev.tilework.ui.study.exercise;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.coach.level.Home;
import dev.tilework.coach.review.Fault;
import dev.tilework.coach.review.Merit;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.learn.Mishap;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Tile;
import dev.tilework.twenty48.TileMove;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.answer.MoveMark;
import dev.tilework.ui.kit.answer.Tone;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.advice.AdviceText;
import dev.tilework.ui.study.task.Task;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What an exercise says. The figures and the reason are the coach's, and are missing until it has them. */
record ExerciseText(Attempt attempt, Game game, Advice advice, Optional<Fault> reason, Messages messages) {
    Answer answer() {
        String move = attempt.move().map(messages::name).orElse("");
        return switch (attempt.reply()) {
            case NONE, HINT -> question();
            case NEITHER ->
                question()
                        .headed(
                                attempt.task().moral().isPresent()
                                        ? messages.get("lessonAnother")
                                        : messages.get("notJudged", move),
                                Tone.PLAIN);
            case UNFOLDING -> new Answer(messages.get("puzzleWrong", move), Tone.BAD, messages.get("lessonWatch"));
            case WRONG ->
                attempt.asked()
                        .mishap(attempt.move().orElseThrow())
                        .map(this::harm)
                        .orElseGet(() -> wrong(attempt.move().orElseThrow()));
            case SOLVED -> solved(attempt.move().orElseThrow());
            case SHOWING -> new Answer(messages.get("coachPlays", move), Tone.PLAIN, messages.get("oneLineOfMany"));
        };
    }

    private Answer question() {
        Answer set = attempt.task().question();
        int left = attempt.task().steps().size() - attempt.step();
        List<MoveMark> marks = Arrays.stream(Direction.values())
                .filter(way -> game.play(way).isPresent())
                .map(way -> mark(way, set))
                .toList();
        return (attempt.step() == 0 ? set : set.headed(messages.count("lessonGoOn", left), Tone.PLAIN)).marking(marks);
    }

    /** Every legal move has an arrow, so that there is something to click. */
    private MoveMark mark(Direction way, Answer set) {
        boolean hinted =
                attempt.reply() == Attempt.Reply.HINT && way == attempt.asked().best();
        return set.marks().stream()
                .filter(own -> own.direction() == way)
                .findFirst()
                .orElse(new MoveMark(way, hinted ? Tone.GOOD : Tone.PLAIN));
    }

    /** Says what the board shows at the end of a wrong move's line. */
    private Answer harm(Mishap mishap) {
        Home home = attempt.task().home();
        List<Tile> tiles = mishap.harm().on(game.board(), home).orElse(List.of());
        Object[] blanks = Stream.concat(
                        Stream.<Object>of(messages.name(home.shunned())),
                        tiles.stream().map(Tile::value))
                .toArray();
        return new Answer(
                        messages.get("lessonMishap", messages.name(mishap.wrongMove())),
                        Tone.BAD,
                        messages.get("Harm." + mishap.harm(), blanks))
                .ringing(tiles.stream().map(Tile::cell).toList());
    }

    private Answer wrong(Direction answer) {
        String words = why().orElseGet(() -> messages.get("puzzleBetter"));
        boolean again = attempt.task().played().equals(Optional.of(answer));
        return new Answer(
                        messages.get(again ? "puzzleSameAgain" : "puzzleWrong", messages.name(answer)), Tone.BAD, words)
                .captioned(figures(attempt.asked().best(), answer))
                .ringing(spokenOf(faultCells(), answer));
    }

    private Answer solved(Direction answer) {
        Task task = attempt.task();
        Direction best = attempt.asked().best();
        if (task.moral().isPresent()) {
            return new Answer(
                    messages.get("lessonSolved"), Tone.GOOD, task.moral().get());
        }
        Optional<Merit> merit = task.merit().filter(found -> found.move() == answer);
        String yes =
                messages.get(answer == best ? "puzzleRight" : "yesAsGood", messages.name(answer), messages.name(best));
        return new Answer(
                        Figures.joined(yes, task.outcome(attempt.firstTry().orElse(false))),
                        Tone.GOOD,
                        task.played()
                                .map(played -> messages.get("puzzlePlayed", messages.name(played), why().orElse(""))
                                        .strip())
                                .or(() -> merit.map(new AdviceText(messages).commentary()::sentence))
                                .orElse(""))
                .captioned(task.played().map(played -> figures(answer, played)).orElse(""))
                .ringing(spokenOf(merit.map(Merit::cells).orElseGet(this::faultCells), answer));
    }

    private Optional<String> why() {
        return reason.map(new AdviceText(messages).commentary()::sentence);
    }

    private List<Cell> faultCells() {
        return reason.map(Fault::cells).orElse(List.of());
    }

    /** A reason names tiles by where they stood, and the board shows where the answer has taken them. */
    private List<Cell> spokenOf(List<Cell> before, Direction answer) {
        return attempt.task().start().board().move(answer).tileMoves().stream()
                .filter(journey -> before.contains(journey.from()))
                .map(TileMove::to)
                .distinct()
                .toList();
    }

    /** A stored puzzle was judged long ago, and figures that now say otherwise would only confuse. */
    private String figures(Direction better, Direction worse) {
        List<Direction> order =
                advice.moves().stream().map(RatedMove::direction).toList();
        String compared = order.indexOf(better) < order.indexOf(worse)
                ? new AdviceText(messages).compared(advice, better, worse)
                : "";
        return !compared.isEmpty() && advice.moves().get(0).outlook() instanceof Outlook.OwnChance own
                ? messages.get("chancesOf", own.tile(), compared)
                : compared;
    }
}
