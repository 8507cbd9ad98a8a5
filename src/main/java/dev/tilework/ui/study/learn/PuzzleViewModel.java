package dev.tilework.ui.study.learn;

import dev.tilework.coach.Coach;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.review.Reason;
import dev.tilework.grid.Direction;
import dev.tilework.learn.Puzzle;
import dev.tilework.learn.Puzzles;
import dev.tilework.learn.Setup;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.game.session.BoardUpdate;
import dev.tilework.ui.game.session.Sandbox;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.study.analysis.ReasonText;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** Sets the day's puzzles, one after another. */
public final class PuzzleViewModel implements Exercise {
    private final Sandbox sandbox;
    private final Puzzles puzzles;
    private final Coach coach;
    private final Worker longJobs;
    private final Timekeeper time;
    private final Navigator navigator;
    private final Messages messages;
    private final ReadOnlyObjectWrapper<Optional<Sitting>> sitting = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Explanation> explanation = new ReadOnlyObjectWrapper<>(Explanation.NONE);
    private final LatestRequest study = new LatestRequest();
    private final ObservableValue<Prompt> prompt;
    private List<Puzzle> batch = List.of();

    /** What the day's first answer did to a puzzle. A hint counts as a wrong answer. */
    private enum Credit {
        PENDING,
        MISSED,
        SOLVED_ONCE,
        RETIRED
    }

    private record Sitting(Puzzle puzzle, Credit credit, Optional<Direction> answer, boolean hinted) {
        boolean solved() {
            return answer.filter(puzzle.answers()::contains).isPresent();
        }
    }

    private record Explanation(Advice advice, Optional<Reason> reason) {
        static final Explanation NONE = new Explanation(Advice.NONE, Optional.empty());
    }

    public PuzzleViewModel(
            Sandbox sandbox,
            Puzzles puzzles,
            Coach coach,
            Worker longJobs,
            Timekeeper time,
            Navigator navigator,
            Messages messages) {
        this.sandbox = sandbox;
        this.puzzles = puzzles;
        this.coach = coach;
        this.longJobs = longJobs;
        this.time = time;
        this.navigator = navigator;
        this.messages = messages;
        prompt = messages.bind(
                () -> sitting.get().map(this::word).orElseGet(this::nothingToSolve), sitting, explanation);
    }

    @Override
    public ReadOnlyObjectProperty<BoardUpdate> board() {
        return sandbox.board();
    }

    @Override
    public ObservableValue<Prompt> prompt() {
        return prompt;
    }

    @Override
    public Setup setup() {
        return Setup.of(sandbox.history().start());
    }

    public void start(List<Puzzle> due) {
        batch = due;
        set(due.get(0));
    }

    @Override
    public void move(Direction direction) {
        Optional<Sitting> open = unanswered();
        if (open.isEmpty()) {
            sandbox.refuse(direction);
        } else if (sandbox.move(direction).isPresent()) {
            Sitting now = open.get();
            Credit credit = credit(now, now.puzzle().answers().contains(direction));
            sitting.set(Optional.of(new Sitting(now.puzzle(), credit, Optional.of(direction), false)));
        }
    }

    @Override
    public void hint() {
        unanswered()
                .ifPresent(now ->
                        sitting.set(Optional.of(new Sitting(now.puzzle(), credit(now, false), now.answer(), true))));
    }

    @Override
    public void retry() {
        sandbox.undo();
        sitting.set(sitting.get().map(now -> new Sitting(now.puzzle(), now.credit(), Optional.empty(), false)));
    }

    @Override
    public void proceed() {
        if (prompt.getValue().stage() == Prompt.Stage.WRONG) {
            retry();
        } else if (prompt.getValue().stage() == Prompt.Stage.SOLVED) {
            sitting.get().flatMap(this::next).ifPresentOrElse(this::set, navigator::back);
        }
    }

    private Optional<Sitting> unanswered() {
        return sitting.get().filter(now -> now.answer().isEmpty());
    }

    private Optional<Puzzle> next(Sitting now) {
        return batch.stream().skip(batch.indexOf(now.puzzle()) + 1L).findFirst();
    }

    private void set(Puzzle puzzle) {
        sandbox.start(puzzle.setup());
        sitting.set(Optional.of(new Sitting(puzzle, Credit.PENDING, Optional.empty(), false)));
        explanation.set(Explanation.NONE);
        LatestRequest.Ticket ticket = study.next();
        Board board = puzzle.setup().board();
        Rules rules = puzzle.setup().rules();
        longJobs.run(
                ticket,
                () -> new Explanation(
                        coach.study(board, rules, share -> ticket.stands()).orElse(Advice.NONE),
                        Reason.find(board, rules, puzzle.played(), puzzle.best())),
                explanation::set);
    }

    private Credit credit(Sitting now, boolean rightly) {
        if (now.credit() != Credit.PENDING) {
            return now.credit();
        }
        LocalDate today = time.today();
        puzzles.answer(now.puzzle(), rightly, today);
        if (!rightly) {
            return Credit.MISSED;
        }
        return now.puzzle().retiresIfSolvedOn(today) ? Credit.RETIRED : Credit.SOLVED_ONCE;
    }

    private Prompt nothingToSolve() {
        return Prompt.blank(messages.get("learnMistakes"), "")
                .saying(Prompt.Stage.SOLVED, "", messages.get("puzzlesNone"), messages.get("back"));
    }

    private Prompt word(Sitting now) {
        Puzzle puzzle = now.puzzle();
        Prompt blank = Prompt.blank(
                messages.get("learnMistakes"), messages.get("tallyOf", batch.indexOf(puzzle) + 1, batch.size()));
        if (now.answer().isEmpty()) {
            Prompt asking = blank.saying(Prompt.Stage.ASKING, messages.get("puzzleAsk"), messages.get("puzzleHow"), "");
            return now.hinted() ? asking.pointing(puzzle.best()) : asking;
        }
        Direction answer = now.answer().orElseThrow();
        if (now.solved()) {
            String onward = messages.get(next(now).isPresent() ? "puzzleNext" : "editDone");
            String headline = Figures.joined(messages.get("puzzleRight", messages.name(answer)), fate(now.credit()));
            return blank.saying(Prompt.Stage.SOLVED, headline, whatWentWrong(puzzle), onward)
                    .showing(explanation.get().advice());
        }
        return blank.saying(
                Prompt.Stage.WRONG,
                messages.get("puzzleWrong", messages.name(answer)),
                messages.get(answer == puzzle.played() ? "puzzleSameAgain" : "puzzleBetter"),
                messages.get("exerciseAgain"));
    }

    private String whatWentWrong(Puzzle puzzle) {
        String reason = explanation
                .get()
                .reason()
                .map(found -> new ReasonText(messages).sentence(found, puzzle.played(), puzzle.best()))
                .orElse("");
        return messages.get("puzzlePlayed", messages.name(puzzle.played()), reason)
                .strip();
    }

    private String fate(Credit credit) {
        return switch (credit) {
            case PENDING, MISSED -> messages.get("puzzleComesBack");
            case SOLVED_ONCE -> messages.get("puzzleOnceMore");
            case RETIRED -> messages.get("puzzleRetired");
        };
    }
}
