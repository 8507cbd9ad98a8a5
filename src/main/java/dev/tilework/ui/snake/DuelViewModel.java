package dev.tilework.ui.snake;

import dev.tilework.grid.Direction;
import dev.tilework.settings.Theme;
import dev.tilework.snake.Duel;
import dev.tilework.snake.Match;
import dev.tilework.snake.Player;
import dev.tilework.snake.TurnQueue;
import dev.tilework.ui.kit.input.Keymap;
import dev.tilework.ui.kit.sound.Cue;
import dev.tilework.ui.kit.sound.Speaker;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.snake.field.FieldState;
import dev.tilework.ui.snake.pace.Pacer;
import dev.tilework.ui.snake.pace.Phase;
import dev.tilework.ui.snake.pace.StepSounds;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Runs a match between two players. It lasts as long as the window, and is not stored. */
public final class DuelViewModel implements SnakeScreenModel {
    private final Navigator navigator;
    private final LongSupplier seeds;
    private final ObservableValue<Keymap> keymap;
    private final ObservableValue<Theme> theme;
    private final Speaker speaker;
    private final Messages messages;
    private final ObjectProperty<Match> match;
    private final Pacer pacer;
    private final Map<Player, TurnQueue> turns = new EnumMap<>(Player.class);

    public DuelViewModel(
            Navigator navigator,
            LongSupplier seeds,
            ObservableValue<Keymap> keymap,
            ObservableValue<Theme> theme,
            Speaker speaker,
            Messages messages) {
        this.navigator = navigator;
        this.seeds = seeds;
        this.keymap = keymap;
        this.theme = theme;
        this.speaker = speaker;
        this.messages = messages;
        match = new SimpleObjectProperty<>(Match.start(seeds.getAsLong()));
        pacer = new Pacer(FieldState.of(round()), () -> Duel.STEP_MILLIS, this::step);
        pacer.lastStep().subscribe((before, step) -> new StepSounds(speaker).play(step));
        pacer.phase().subscribe(phase -> {
            if (!phase.needsFrames()) {
                turns.clear();
            }
        });
    }

    @Override
    public Pacer pacer() {
        return pacer;
    }

    @Override
    public ObservableValue<Scoreboard> scoreboard() {
        return messages.bind(() -> texts().scoreboard(keymap.getValue().movingLetters()), match, keymap, theme);
    }

    @Override
    public ObservableValue<Optional<Ending>> ending() {
        return messages.bind(() -> round().over() ? Optional.of(texts().ending()) : Optional.empty(), match, theme);
    }

    /** Either player's key starts the countdown, which gives the other time to get ready. Both may choose their first turn meanwhile. */
    @Override
    public void steer(Direction direction, boolean byLetter) {
        Player player = byLetter ? Player.LETTERS : Player.ARROWS;
        if (pacer.is(Phase.WAITING)) {
            pacer.countDown();
        }
        if (pacer.is(Phase.COUNTING_DOWN)) {
            turns.put(player, TurnQueue.EMPTY.offer(direction, heading(player)));
        } else if (pacer.is(Phase.RUNNING)) {
            turns.put(player, turnsOf(player).offer(direction, heading(player)));
        }
    }

    /** Starts the round that waits, or the one after the round that has ended. */
    @Override
    public void playOn() {
        if (pacer.is(Phase.OVER)) {
            load(match.get().nextRound());
        }
        if (pacer.is(Phase.WAITING)) {
            pacer.countDown();
        }
    }

    @Override
    public void restart() {
        load(Match.start(seeds.getAsLong()));
    }

    @Override
    public void chooseGame() {
        navigator.open(Page.NEW_SNAKE);
    }

    private void load(Match next) {
        match.set(next);
        pacer.rest(FieldState.of(round()), Phase.WAITING);
    }

    private FieldState step() {
        match.set(match.get().step(takeTurn(Player.LETTERS), takeTurn(Player.ARROWS)));
        if (match.get().winner().isPresent()) {
            speaker.play(new Cue.Win());
        }
        return FieldState.of(round());
    }

    private Direction takeTurn(Player player) {
        TurnQueue queue = turnsOf(player);
        turns.put(player, queue.afterStep());
        return queue.next(heading(player));
    }

    private TurnQueue turnsOf(Player player) {
        return turns.getOrDefault(player, TurnQueue.EMPTY);
    }

    private Direction heading(Player player) {
        return round().snake(player).heading();
    }

    private DuelTexts texts() {
        return new DuelTexts(match.get(), theme.getValue(), messages);
    }

    Duel round() {
        return match.get().round();
    }
}
