package dev.tilework.ui.game.session;

import dev.tilework.history.Entry;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.settings.Setting;
import dev.tilework.settings.Toggle;
import dev.tilework.storage.Journal;
import dev.tilework.ui.kit.preferences.Preferences;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.notices.Action;
import dev.tilework.ui.shell.notices.Notices;

/** The gate that every kind of help passes, so that the records stay honest and a slip cannot spoil one. */
public record Assistance(GameSession session, Preferences preferences, Notices notices, Messages messages) {
    private static final int MOVES_BEFORE_ASKING = 100;

    /** Marks the game as assisted and gives the help, having asked first if it has come far or is the day's. */
    public void give(Journal<GameRecord> journal, Runnable help) {
        give(journal, help, this::explainOnce);
    }

    /** Gives help that takes a remark's place on the screen, and so leaves {@link #explainOnce} for later. */
    public void giveUnexplained(Journal<GameRecord> journal, Runnable help) {
        give(journal, help, () -> {});
    }

    private void give(Journal<GameRecord> journal, Runnable help, Runnable explain) {
        GameRecord record = journal.record();
        Runnable markAndHelp = () -> {
            markQuietly(journal);
            help.run();
        };
        if (record.assisted() || record.origin() == Origin.Undated.IMPORTED) {
            markAndHelp.run();
        } else if (record.origin() instanceof Origin.Daily) {
            notices.ask(messages.get("assistDailyTitle"), messages.get("assistDailyText"), useHelp(markAndHelp));
        } else if (record.game().moves() >= MOVES_BEFORE_ASKING
                && preferences.get(Setting.ASSISTANCE) == Setting.Asking.ASK) {
            Action always = new Action(messages.get("assistAlways"), () -> {
                preferences.set(Setting.ASSISTANCE, Setting.Asking.DO_NOT_ASK);
                useHelp(markAndHelp).effect().run();
            });
            notices.ask(
                    messages.get("assistTitle"),
                    messages.get("assistText", messages.number(record.game().score())),
                    useHelp(markAndHelp),
                    always);
        } else {
            markAndHelp.run();
            explain.run();
        }
    }

    /** Marks a game whose player has already asked for help with all of it. */
    public void mark(Journal<GameRecord> journal) {
        if (!journal.record().assisted()) {
            markQuietly(journal);
            explainOnce();
        }
    }

    private void markQuietly(Journal<GameRecord> journal) {
        if (!journal.record().assisted()) {
            Journal.add(journal, Entry.Mark.ASSISTED);
            session.refresh();
        }
    }

    /** The question has said what assistance means, so no remark need say it again. */
    private Action useHelp(Runnable help) {
        return new Action(messages.get("assistYes"), () -> {
            preferences.set(Setting.ASSISTANCE_EXPLAINED, Toggle.ON);
            help.run();
        });
    }

    public void explainOnce() {
        if (!preferences.isOn(Setting.ASSISTANCE_EXPLAINED)) {
            preferences.set(Setting.ASSISTANCE_EXPLAINED, Toggle.ON);
            notices.explain(messages.get("assistedMeans"));
        }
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
