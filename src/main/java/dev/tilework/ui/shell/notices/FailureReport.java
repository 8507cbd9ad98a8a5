package dev.tilework.ui.shell.notices;

import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import dev.tilework.ui.kit.text.Messages;
import java.util.function.Consumer;

/** Tells the player of a failure in a sentence, unless they stopped the job themselves. One that no input explains also leaves its trace in the log. */
public record FailureReport(Notices notices, Messages messages, Consumer<Throwable> log) {
    public void tell(Throwable failure) {
        Problem problem = Problem.from(failure);
        if (problem.code() == Code.STOPPED) {
            return;
        }
        if (!(failure instanceof Refusal)) {
            log.accept(failure);
        }
        notices.ask(messages.get("refusedTitle"), messages.problem(problem));
    }
}
