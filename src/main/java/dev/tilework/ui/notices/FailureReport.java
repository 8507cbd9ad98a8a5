package dev.tilework.ui.notices;

import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import dev.tilework.ui.text.Messages;
import java.util.function.Consumer;

/** Tells the player of a failure in a sentence. One that no input explains also leaves its trace in the log. */
public record FailureReport(Notices notices, Messages messages, Consumer<Throwable> log) {
    public void tell(Throwable failure) {
        if (!(failure instanceof Refusal)) {
            log.accept(failure);
        }
        notices.ask(messages.get("refusedTitle"), messages.problem(Problem.from(failure)));
    }
}
