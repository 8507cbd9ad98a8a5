package dev.tilework.ui.game.play;

import dev.tilework.history.GameRecord;
import dev.tilework.history.Milestone;
import dev.tilework.history.Summary;
import dev.tilework.settings.Toggle;
import dev.tilework.storage.Journal;
import dev.tilework.ui.game.session.GameSession;
import dev.tilework.ui.game.session.PastGames;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The times to each tile, against those of the player's fastest game of the same kind. */
public final class Splits {
    private final GameSession session;
    private final PastGames past;
    private final ObservableValue<Toggle> wanted;
    private final Messages messages;
    private final ObjectProperty<List<Milestone>> rival = new SimpleObjectProperty<>(List.of());
    private final LatestRequest lookUp = new LatestRequest();
    private final ObservableValue<List<Milestone>> reached;
    private final ObservableValue<List<Row>> rows;

    /** The difference is empty where the fastest game never had the tile. */
    record Row(long tile, String time, String difference, boolean ahead) {}

    public Splits(GameSession session, PastGames past, ObservableValue<Toggle> wanted, Messages messages) {
        this.session = session;
        this.past = past;
        this.wanted = wanted;
        this.messages = messages;
        reached = session.record().map(record -> record.achievements().milestones());
        rows = messages.bind(this::compare, reached, rival, wanted);
        session.journal().subscribe((before, journal) -> findRival());
        wanted.subscribe(on -> findRival());
    }

    ObservableValue<List<Row>> rows() {
        return rows;
    }

    /** The fastest game is the quickest to the goal, or where none got there, to the largest tile that any did. */
    static List<Milestone> fastest(List<Summary> games, Summary.Tiles current) {
        long goal = current.kind().rules().goal(current.kind().size());
        Function<List<Milestone>, Milestone> finish = run ->
                run.stream().filter(split -> split.tile() == goal).findFirst().orElse(run.get(run.size() - 1));
        return games.stream()
                .filter(game -> game.kind().equals(current.kind()) && !game.id().equals(current.id()))
                .map(Summary.Tiles.class::cast)
                .filter(game ->
                        !game.imported() && !game.achievements().milestones().isEmpty())
                .map(game -> game.achievements().milestones())
                .min(Comparator.comparing(
                        finish,
                        Comparator.comparingLong(Milestone::tile).reversed().thenComparingLong(Milestone::millis)))
                .orElse(List.of());
    }

    private void findRival() {
        rival.set(List.of());
        if (wanted.getValue() == Toggle.ON) {
            Journal<GameRecord> journal = session.journal().get();
            Summary.Tiles current = Summary.Tiles.of(journal.id(), journal.record());
            past.ask(lookUp.next(), games -> fastest(games, current), rival::set);
        }
    }

    private List<Row> compare() {
        List<Row> compared = new ArrayList<>();
        List<Milestone> own = wanted.getValue() == Toggle.ON ? reached.getValue() : List.of();
        for (int index = 0; index < own.size(); index++) {
            Milestone split = own.get(index);
            boolean raced = index < rival.get().size();
            long tenths = raced ? split.millis() / 100 - rival.get().get(index).millis() / 100 : 0;
            String difference = raced ? (tenths < 0 ? "−" : "+") + messages.decimal(Math.abs(tenths) / 10.0, 1) : "";
            compared.add(new Row(split.tile(), Figures.stopwatch(split.millis(), messages), difference, tenths <= 0));
        }
        return compared;
    }
}
