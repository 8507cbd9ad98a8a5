package dev.tilework.ui.library.transfer;

import dev.tilework.history.GameRecord;
import dev.tilework.storage.Journal;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.notices.Action;
import dev.tilework.ui.shell.notices.Notices;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Offers every way to pass a game on.
 *
 * @param painter draws a result, on the JavaFX thread
 */
public record Sharing(Exporter exporter, Function<ResultText, Picture> painter, Notices notices, Messages messages) {
    public void offer(Journal<GameRecord> journal) {
        GameRecord record = journal.record();
        List<Action> ways = new ArrayList<>(List.of(
                new Action(messages.get("shareText"), () -> copyResult(record)),
                new Action(messages.get("sharePicture"), () -> copyPicture(record)),
                new Action(messages.get("shareReplay"), () -> exporter.copyReplay(record)),
                new Action(messages.get("shareFile"), () -> exporter.offerFormats(journal))));
        if (Exporter.hasSeedToShow(record)) {
            ways.add(new Action(messages.get("seedIs", record.game().seed()), () -> exporter.copySeed(record.game())));
        }
        notices.ask(messages.get("share"), new ResultText(record, messages).score(), ways.toArray(Action[]::new));
    }

    public void copyResult(GameRecord record) {
        exporter.desktop().copy(new ResultText(record, messages).whole());
        notices.say(messages.get("resultCopied"));
    }

    private void copyPicture(GameRecord record) {
        exporter.desktop().copy(painter.apply(new ResultText(record, messages)));
        notices.say(messages.get("pictureCopied"));
    }
}
