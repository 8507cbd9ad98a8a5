package dev.tilework.ui.library.transfer;

import dev.tilework.storage.Store;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.notices.Action;
import dev.tilework.ui.shell.notices.Notices;

/** Before the window closes on anything that could not be saved, offers to save it somewhere else. */
public record QuitGuard(Store store, Desktop desktop, Worker jobs, Notices notices, Messages messages) {
    public void quit(Runnable close) {
        jobs.run(
                LatestRequest.Ticket.ALWAYS,
                store::hasUnsaved,
                unsaved -> {
                    if (unsaved) {
                        ask(close);
                    } else {
                        close.run();
                    }
                },
                () -> ask(close));
    }

    private void ask(Runnable close) {
        if (notices.question()
                .get()
                .filter(asked -> asked.title().equals(messages.get("unsavedTitle")))
                .isEmpty()) {
            notices.ask(
                    messages.get("unsavedTitle"),
                    messages.get("unsavedText"),
                    new Action(messages.get("saveElsewhere"), () -> saveElsewhere(close)),
                    new Action(messages.get("quitAnyway"), close));
        }
    }

    private void saveElsewhere(Runnable close) {
        desktop.chooseFolder(messages.get("saveElsewhere"))
                .ifPresent(folder -> jobs.run(() -> store.saveUnsavedTo(folder), saved -> close.run()));
    }
}
