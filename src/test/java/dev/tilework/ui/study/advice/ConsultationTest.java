package dev.tilework.ui.study.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.coach.Coach;
import dev.tilework.job.Progress;
import dev.tilework.ui.QueuedThread;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Worker;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ConsultationTest {
    private final QueuedThread thread = new QueuedThread();
    private final QueuedThread ui = new QueuedThread();
    private final List<Throwable> failures = new ArrayList<>();
    private final Consultation line = new Consultation(Coach::withoutCache, new Worker(thread, ui, failures::add));
    private final List<String> workedOut = new ArrayList<>();
    private final List<String> heard = new ArrayList<>();

    private record Echo(String word, ConsultationTest test) implements Question<String> {
        @Override
        public Optional<String> put(Coach coach, Progress progress) {
            test.workedOut.add(word);
            return Optional.of(word.substring(0, 2));
        }
    }

    @Test
    void answersComeInOrderAndEachIsWorkedOutOnce() {
        List.of("one", "two", "one").forEach(word -> ask(LatestRequest.Ticket.ALWAYS, word));
        settle();

        assertThat(heard).containsExactly("on", "tw", "on");
        assertThat(workedOut).containsExactly("one", "two");
    }

    @Test
    void aQuestionGoesOnForAsLongAsAnyoneWantsIt() {
        LatestRequest requests = new LatestRequest();
        List.of("one", "two", "three", "one").forEach(word -> ask(requests.next(), word));
        settle();

        assertThat(heard).containsExactly("on");
        assertThat(workedOut).containsExactly("one");
    }

    @Test
    void aQuestionThatWasDroppedIsNotTakenToHaveNoAnswer() {
        LatestRequest requests = new LatestRequest();
        ask(requests.next(), "one");
        requests.cancel();
        thread.work();

        ask(requests.next(), "one");
        settle();

        assertThat(heard).containsExactly("on");
    }

    @Test
    void aFailureIsReportedAndHoldsUpNothing() {
        List.of("x", "two").forEach(word -> ask(LatestRequest.Ticket.ALWAYS, word));
        settle();

        assertThat(heard).containsExactly("nothing", "tw");
        assertThat(failures).hasSize(1);
    }

    private void ask(LatestRequest.Ticket ticket, String word) {
        line.ask(ticket, new Echo(word, this), answer -> heard.add(answer.orElse("nothing")));
    }

    private void settle() {
        boolean busy = true;
        while (busy) {
            busy = thread.work() | ui.work();
        }
    }
}
