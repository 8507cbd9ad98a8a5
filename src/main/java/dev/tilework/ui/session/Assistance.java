package dev.tilework.ui.session;

import dev.tilework.record.Entry;
import dev.tilework.record.GameRecord;
import dev.tilework.record.Origin;
import dev.tilework.settings.Setting;
import dev.tilework.storage.Journal;
import dev.tilework.ui.notices.Action;
import dev.tilework.ui.state.Services;
import dev.tilework.ui.text.Figures;
import dev.tilework.ui.text.Messages;

/** The gate that every kind of help passes, so that the records stay honest and a slip cannot spoil one. */
public record Assistance(Services services, GameSession open) {
    private static final int MOVES_BEFORE_ASKING = 100;

    /** Marks the game as assisted and gives the help, having asked first if the game has come far. */
    public void give(Journal<GameRecord> journal, Runnable help) {
        GameRecord record = journal.record();
        Runnable markAndHelp = () -> {
            if (!journal.record().assisted()) {
                Journal.add(journal, Entry.Mark.ASSISTED);
                open.refresh();
            }
            help.run();
        };
        boolean atStake = !record.assisted()
                && record.origin() != Origin.Plain.IMPORTED
                && record.game().moves() >= MOVES_BEFORE_ASKING;
        if (!atStake || services.preferences().get(Setting.ASSISTANCE) == Setting.Asking.DO_NOT_ASK) {
            markAndHelp.run();
            return;
        }
        Messages messages = services.messages();
        services.notices()
                .ask(
                        messages.get("assistTitle"),
                        messages.get("assistText", Figures.grouped(record.game().score())),
                        new Action(messages.get("assistYes"), markAndHelp),
                        new Action(messages.get("assistAlways"), () -> {
                            services.preferences().set(Setting.ASSISTANCE, Setting.Asking.DO_NOT_ASK);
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
        return record.game().over() || record.assisted() || record.origin() == Origin.Plain.IMPORTED;
    }
}
