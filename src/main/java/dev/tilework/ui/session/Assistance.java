package dev.tilework.ui.session;

import dev.tilework.history.Entry;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.settings.Setting;
import dev.tilework.storage.Journal;
import dev.tilework.ui.notices.Action;
import dev.tilework.ui.notices.Notices;
import dev.tilework.ui.preferences.Preferences;
import dev.tilework.ui.text.Messages;

/** The gate that every kind of help passes, so that the records stay honest and a slip cannot spoil one. */
public record Assistance(GameSession session, Preferences preferences, Notices notices, Messages messages) {
    private static final int MOVES_BEFORE_ASKING = 100;

    /** Marks the game as assisted and gives the help, having asked first if the game has come far. */
    public void give(Journal<GameRecord> journal, Runnable help) {
        GameRecord record = journal.record();
        Runnable markAndHelp = () -> {
            if (!journal.record().assisted()) {
                Journal.add(journal, Entry.Mark.ASSISTED);
                session.refresh();
            }
            help.run();
        };
        boolean atStake = !record.assisted()
                && record.origin() != Origin.Undated.IMPORTED
                && record.game().moves() >= MOVES_BEFORE_ASKING;
        if (!atStake || preferences.get(Setting.ASSISTANCE) == Setting.Asking.DO_NOT_ASK) {
            markAndHelp.run();
            return;
        }

        notices.ask(
                messages.get("assistTitle"),
                messages.get("assistText", messages.number(record.game().score())),
                new Action(messages.get("assistYes"), markAndHelp),
                new Action(messages.get("assistAlways"), () -> {
                    preferences.set(Setting.ASSISTANCE, Setting.Asking.DO_NOT_ASK);
                    markAndHelp.run();
                }));
    }

    /** Looking into a game is help only while the game can still go on. */
    public void giveIfUnfinished(Journal<GameRecord> journal, Runnable help) {
        if (isFreeToStudy(journal.record())) {
            help.run();
        } else {
            give(journal, help);
        }
    }

    public static boolean isFreeToStudy(GameRecord record) {
        return record.game().over() || record.assisted() || record.origin() == Origin.Undated.IMPORTED;
    }
}
