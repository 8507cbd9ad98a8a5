package dev.tilework.ui.game.daily;

import dev.tilework.history.DailyCalendar;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.Summary;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.game.session.GameStarter;
import dev.tilework.ui.game.session.PastGames;
import dev.tilework.ui.game.session.ReplaySession;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.text.GameNames;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.library.transfer.ResultText;
import dev.tilework.ui.library.transfer.Sharing;
import dev.tilework.ui.study.advice.AdviceText;
import dev.tilework.ui.study.analysis.KeptReviews;
import dev.tilework.ui.study.analysis.ReviewNote;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Today's result, and the days before it. */
public final class DailyViewModel {
    private static final int DAYS_SHOWN = 14;
    private static final long MINUTE = 60_000;

    private final PastGames past;
    private final KeptReviews reviews;
    private final GameStarter starter;
    private final ReplaySession replays;
    private final Sharing sharing;
    private final Timekeeper time;
    private final Messages messages;
    private final ObjectProperty<Days> days;
    private final LongProperty minutesLeft = new SimpleLongProperty();
    private final LatestRequest reading = new LatestRequest();
    private final LatestRequest ticking = new LatestRequest();

    /** A day of the calendar. Its tile is the largest of its first attempt, or 0 if it has none. */
    record Day(LocalDate date, long tile, boolean today) {}

    /** The attempt is empty if it has not been made, or has been deleted. */
    private record Days(
            LocalDate today,
            Optional<Journal<GameRecord>> attempt,
            Map<LocalDate, Summary.Tiles> played,
            Optional<ReviewNote> review) {}

    public DailyViewModel(
            PastGames past,
            KeptReviews reviews,
            GameStarter starter,
            ReplaySession replays,
            Sharing sharing,
            Timekeeper time,
            Messages messages) {
        this.past = past;
        this.reviews = reviews;
        this.starter = starter;
        this.replays = replays;
        this.sharing = sharing;
        this.time = time;
        this.messages = messages;
        days = new SimpleObjectProperty<>(new Days(time.today(), Optional.empty(), Map.of(), Optional.empty()));
    }

    ObservableValue<String> title() {
        return messages.bind(() -> new GameNames(messages).daily(days.get().today()), days);
    }

    ObservableValue<Board> board() {
        return days.map(
                shown -> attempt().map(record -> record.game().board()).orElse(Board.empty(Kind.Tiles.DEFAULT.size())));
    }

    ObservableValue<Boolean> hasResult() {
        return days.map(shown -> attempt().filter(GameRecord::canUndo).isPresent());
    }

    ObservableValue<String> score() {
        return messages.bind(
                () -> attempt()
                        .map(record -> messages.number(record.game().score()))
                        .orElse("–"),
                days);
    }

    ObservableValue<String> effort() {
        return messages.bind(
                () -> attempt()
                        .map(record -> new ResultText(record, messages).effort())
                        .orElseGet(() -> messages.get(isAttempted() ? "dailyDeleted" : "dailyAbout")),
                days);
    }

    ObservableValue<String> accuracy() {
        return messages.bind(
                () -> days.get()
                        .review()
                        .map(note -> messages.get(
                                "accurate", new AdviceText(messages).accuracy(OptionalDouble.of(note.accuracy()))))
                        .orElse(""),
                days);
    }

    ObservableValue<String> streak() {
        return messages.bind(
                () -> messages.number(past.games().bests().streak(days.get().today())), days);
    }

    ObservableValue<String> longest() {
        return messages.bind(
                () -> messages.number(DailyCalendar.longestStreak(
                        past.games().bests(), days.get().today())),
                days);
    }

    ObservableValue<String> nextIn() {
        return messages.bind(
                () -> messages.get("hoursAndMinutes", minutesLeft.get() / 60, minutesLeft.get() % 60), minutesLeft);
    }

    ObservableValue<String> playButton() {
        return messages.bind(() -> messages.get(isAttempted() ? "playItAgain" : "play"), days);
    }

    ObservableValue<List<Day>> calendar() {
        return days.map(shown -> shown.today()
                .minusDays(DAYS_SHOWN - 1)
                .datesUntil(shown.today().plusDays(1))
                .map(date -> new Day(
                        date,
                        Optional.ofNullable(shown.played().get(date))
                                .filter(game -> game.moves() > 0)
                                .map(Summary.Tiles::topTile)
                                .orElse(0L),
                        date.equals(shown.today())))
                .toList());
    }

    void shown() {
        LocalDate today = time.today();
        past.ask(reading.next(), games -> read(today, games), days::set);
        tick(ticking.next(), today);
    }

    void hidden() {
        ticking.cancel();
    }

    void play() {
        starter.dailyAgain();
    }

    void review() {
        days.get().attempt().ifPresent(replays::review);
    }

    void copyResult() {
        attempt().ifPresent(sharing::copyResult);
    }

    private Days read(LocalDate today, List<Summary> games) {
        Map<LocalDate, Summary.Tiles> played = DailyCalendar.firstAttempts(games);
        Optional<Journal<GameRecord>> attempt = Optional.ofNullable(played.get(today))
                .flatMap(game -> past.games().open(game.id()))
                .flatMap(journal -> journal.as(GameRecord.class));
        List<Summary> todays = attempt.map(Journal::summary).stream().toList();
        return new Days(
                today,
                attempt,
                played,
                reviews.notesOn(todays).values().stream().findFirst());
    }

    private void tick(LatestRequest.Ticket ticket, LocalDate shownDay) {
        ZonedDateTime now = time.now();
        if (!now.toLocalDate().equals(shownDay)) {
            shown();
            return;
        }
        long millisLeft = ChronoUnit.MILLIS.between(now, shownDay.plusDays(1).atStartOfDay(now.getZone()));
        minutesLeft.set((millisLeft + MINUTE - 1) / MINUTE);
        time.after(1 + (millisLeft - 1) % MINUTE, ticket.guard(() -> tick(ticket, shownDay)));
    }

    private boolean isAttempted() {
        return past.games().bests().attemptedDaily(days.get().today());
    }

    private Optional<GameRecord> attempt() {
        return days.get().attempt().map(Journal::record);
    }
}
