package dev.tilework.ui.kit.tasks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.ui.WithoutWindow;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoublePredicate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WorkerTest extends WithoutWindow {
    private final LatestRequest requests = new LatestRequest();
    private final List<String> answers = new ArrayList<>();

    @BeforeEach
    void start() {
        open();
    }

    @Test
    void onlyTheLatestRequestIsAnsweredWhetherOrNotTheOthersHaveRun() {
        shared.disk.run(requests.next(), () -> "finished", answers::add);
        disk.work();
        shared.disk.run(requests.next(), () -> "waiting", answers::add);
        shared.disk.run(requests.next(), () -> "latest", answers::add);
        settle();

        assertThat(answers).containsExactly("latest");
    }

    @Test
    void anyFailureEndsTheWaitReachesThePlayerAndLeavesItsTrace() {
        expectInTheLog("a fault of ours");
        Worker.Job<String> broken = () -> {
            throw new IllegalStateException("a fault of ours");
        };
        shared.disk.run(requests.next(), broken, answers::add, () -> answers.add("failed"));
        settle();
        store.flush();

        assertThat(answers).containsExactly("failed");
        assertThat(question()).contains("IllegalStateException").doesNotContain("\tat ");
        assertThat(folder.log()).content().contains("a fault of ours", "WorkerTest");
    }

    @Test
    void aJobThatIsNoLongerWantedIsToldSoAndShowsNoProgress() {
        DoublePredicate progress = shared.longJobs.progress(requests.next(), share -> answers.add("at " + share));
        assertThat(progress.test(0.25)).isTrue();
        settle();
        requests.cancel();

        assertThat(progress.test(0.5)).isFalse();
        settle();
        assertThat(answers).containsExactly("at 0.25");
    }
}
