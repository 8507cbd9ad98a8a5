package dev.tilework.ui.kit.input;

import static java.util.Objects.requireNonNull;

import dev.tilework.grid.Direction;
import dev.tilework.settings.LetterKeys;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;

/** The one table of keys. Routing, tooltips and help all read it. */
public final class Keymap {
    private static final List<KeyCode> PAD_WITH_NUM_LOCK =
            List.of(KeyCode.NUMPAD8, KeyCode.NUMPAD2, KeyCode.NUMPAD4, KeyCode.NUMPAD6);
    private static final List<KeyCode> PAD = List.of(KeyCode.KP_UP, KeyCode.KP_DOWN, KeyCode.KP_LEFT, KeyCode.KP_RIGHT);
    private static final List<KeyCode> ARROWS = List.of(KeyCode.UP, KeyCode.DOWN, KeyCode.LEFT, KeyCode.RIGHT);
    private static final List<Direction> DIRECTIONS = List.of(Direction.values());

    private final Map<Command, List<Keystroke>> keys = new EnumMap<>(Command.class);
    private final Map<Command, List<Keystroke>> rebound = new EnumMap<>(Command.class);
    private final boolean mac;

    /** The rebound keys are as {@link #rebinding} wrote them. A key that the player gave away leaves its usual command. */
    public Keymap(boolean mac, LetterKeys letters, String reboundKeys) {
        this.mac = mac;
        for (String binding : reboundKeys.split(" ", -1)) {
            String[] parts = binding.split(":", 2);
            for (Command command : Command.values()) {
                if (parts.length == 2
                        && command.canBeRebound()
                        && command.name().equalsIgnoreCase(parts[0])) {
                    rebound.put(
                            command,
                            Keystroke.parse(parts[1]).filter(key -> !isReserved(key)).stream()
                                    .toList());
                }
            }
        }
        for (Command command : Command.values()) {
            List<Keystroke> usual = new ArrayList<>(usualKeys(command, letters));
            rebound.values().forEach(usual::removeAll);
            keys.put(command, rebound.getOrDefault(command, List.copyOf(usual)));
        }
    }

    /** Returns whether a key has a job that it cannot be taken from. */
    public static boolean isReserved(Keystroke key) {
        return key.isUnknown()
                || arrow(key.code()).isPresent()
                || EnumSet.of(
                                KeyCode.ENTER,
                                KeyCode.ESCAPE,
                                KeyCode.TAB,
                                KeyCode.DELETE,
                                KeyCode.PAGE_UP,
                                KeyCode.PAGE_DOWN)
                        .contains(key.code());
    }

    /** Returns the command that would lose this key if another were given it. */
    public Optional<Command> conflict(Command command, Keystroke key) {
        return holding(key).stream()
                .filter(other -> other != command && other.canBeRebound())
                .findFirst();
    }

    /** Returns the rebound keys, as text to keep, once a command has been given this key in place of its own. */
    public String rebinding(Command command, Keystroke key) {
        Map<Command, List<Keystroke>> changed = new EnumMap<>(rebound);
        changed.replaceAll((other, held) -> held.contains(key) ? List.of() : held);
        changed.put(command, List.of(key));
        return stored(changed);
    }

    /** Returns the commands that were given one of these letters, and would keep it from its move. */
    public List<Command> inTheWayOf(LetterKeys letters) {
        List<Keystroke> needed = DIRECTIONS.stream()
                .map(Command::moving)
                .filter(move -> !rebound.containsKey(move))
                .flatMap(move -> usualKeys(move, letters).stream())
                .toList();
        return rebound.keySet().stream()
                .filter(command -> !Collections.disjoint(keysOf(command), needed))
                .toList();
    }

    /** Returns the rebound keys, as text to keep, once these commands have their usual keys again. */
    public String restoring(List<Command> commands) {
        Map<Command, List<Keystroke>> changed = new EnumMap<>(rebound);
        commands.forEach(changed::remove);
        return stored(changed);
    }

    private static String stored(Map<Command, List<Keystroke>> bindings) {
        return bindings.entrySet().stream()
                .map(binding -> binding.getKey() + ":"
                        + binding.getValue().stream().map(Keystroke::stored).collect(Collectors.joining()))
                .collect(Collectors.joining(" "));
    }

    public static boolean isMac() {
        return System.getProperty("os.name").startsWith("Mac");
    }

    /** Returns the direction of an arrow or of a key on the number pad, which always move. */
    public static Optional<Direction> arrow(KeyCode code) {
        int index = Math.max(ARROWS.indexOf(code), Math.max(PAD.indexOf(code), PAD_WITH_NUM_LOCK.indexOf(code)));
        return index < 0 ? Optional.empty() : Optional.of(DIRECTIONS.get(index));
    }

    /** Returns what a keystroke may mean, in the order in which to try. Shift counts only where a command has it. */
    public List<Command> commandsFor(Keystroke pressed) {
        Optional<Direction> arrow = arrow(pressed.code());
        if (arrow.isPresent() && pressed.withShift(false).equals(Keystroke.of(pressed.code()))) {
            return List.of(Command.moving(arrow.get()));
        }
        List<Command> exact = holding(pressed);
        return exact.isEmpty() ? holding(pressed.withShift(false)) : exact;
    }

    /** Returns the names of a command's keys, the main one first. */
    public List<String> labels(Command command) {
        Stream<Keystroke> arrow =
                command.direction().stream().map(way -> Keystroke.of(ARROWS.get(DIRECTIONS.indexOf(way))));
        return Stream.concat(arrow, keysOf(command).stream())
                .map(Keystroke::label)
                .toList();
    }

    /** Returns the keys that move beside the arrows, as in "W A S D". */
    public String movingLetters() {
        return Stream.of(Command.UP, Command.LEFT, Command.DOWN, Command.RIGHT)
                .flatMap(way -> keysOf(way).stream())
                .map(Keystroke::label)
                .collect(Collectors.joining(" "));
    }

    /** Returns the name of a command's main key, which is empty if it has none. */
    public String label(Command command) {
        return labels(command).stream().findFirst().orElse("");
    }

    /** Returns a command's keys, leaving out the arrows. */
    public List<Keystroke> keysOf(Command command) {
        return requireNonNull(keys.get(command));
    }

    private List<Command> holding(Keystroke key) {
        List<Command> commands = new ArrayList<>();
        for (Command command : Command.values()) {
            if (keysOf(command).contains(key)) {
                commands.add(command);
            }
        }
        return commands;
    }

    private List<Keystroke> usualKeys(Command command, LetterKeys letters) {
        Keystroke backspace = Keystroke.of(KeyCode.BACK_SPACE);
        return switch (command) {
            case UP, DOWN, LEFT, RIGHT ->
                List.of(Keystroke.of(
                        KeyCode.valueOf(letters.letter(command.direction().orElseThrow()))));
            // The key that a Mac labels delete is a backspace.
            case DELETE ->
                mac ? List.of(backspace, Keystroke.of(KeyCode.DELETE)) : List.of(Keystroke.of(KeyCode.DELETE));
            case UNDO -> List.of(shortcut(KeyCode.Z), backspace);
            case REDO -> List.of(shortcut(KeyCode.Z).withShift(true), shortcut(KeyCode.Y));
            case NEW_GAME -> List.of(shortcut(KeyCode.N));
            case HINT -> List.of(shortcut(KeyCode.I));
            case AUTOPLAY -> List.of(shortcut(KeyCode.P));
            case PAUSE -> List.of(Keystroke.of(KeyCode.SPACE));
            case RETRY -> List.of(Keystroke.of(KeyCode.R));
            case MUTE -> List.of(Keystroke.of(KeyCode.M));
            case CONFIRM -> List.of(Keystroke.of(KeyCode.ENTER));
            case COPY -> List.of(shortcut(KeyCode.C));
            case PASTE -> List.of(shortcut(KeyCode.V));
            case OPEN -> List.of(shortcut(KeyCode.O));
            case BACK -> List.of(Keystroke.of(KeyCode.ESCAPE));
            case HELP -> List.of(Keystroke.of(KeyCode.F1));
            // macOS keeps F11 for itself.
            case FULL_SCREEN ->
                List.of(mac ? new Keystroke(KeyCode.F, true, true, false, false) : Keystroke.of(KeyCode.F11));
            case QUIT -> List.of(shortcut(KeyCode.Q));
        };
    }

    private Keystroke shortcut(KeyCode code) {
        return new Keystroke(code, !mac, mac, false, false);
    }
}
