package dev.tilework.ui.input;

/** Something that a key or a button asks for. */
public enum Command {
    UNDO("Ctrl+Z"),
    REDO("Ctrl+Shift+Z"),
    NEW_GAME("Ctrl+N"),
    HINT("Ctrl+I"),
    AUTOPLAY("Ctrl+P"),
    PAUSE("Space"),
    CONFIRM("Enter"),
    COPY("Ctrl+C"),
    PASTE("Ctrl+V"),
    OPEN("Ctrl+O"),
    DELETE("Delete"),
    BACK("Esc"),
    HELP("F1"),
    FULL_SCREEN("F11"),
    QUIT("Ctrl+Q");

    private final String keys;

    Command(String keys) {
        this.keys = keys;
    }

    /** Returns the keys as this system's keyboard names them. */
    public String keys() {
        return System.getProperty("os.name").startsWith("Mac") ? keys.replace("Ctrl", "Cmd") : keys;
    }

    /** Returns whether holding the key down repeats the command. */
    public boolean repeats() {
        return this == UNDO || this == REDO;
    }
}
