package dev.tilework.ui.kit.theme;

import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.scene.Node;

/** The style classes that Java sets. Those that only FXML uses are named there. */
public final class Styles {
    public static final String ACCENT = "accent";
    public static final String AHEAD = "ahead";
    public static final String BAR = "bar";
    public static final String BARS = "bars";
    public static final String BAR_TRACK = "bar-track";
    public static final String BOARD = "board";
    public static final String BOARD_GROUND = "board-ground";
    public static final String CAPTION = "caption";
    public static final String CARD = "card";
    public static final String CHOICES = "choices";
    public static final String COMPACT = "compact";
    public static final String CONFETTI = "confetti";
    public static final String CURSOR = "cell-cursor";
    public static final String DAY = "day";
    public static final String EMPTY_CELL = "empty-cell";
    public static final String FIGURE = "figure";
    public static final String FIGURE_BOX = "figure-box";
    public static final String FLOURISH = "flourish";
    public static final String GAME_FRAME = "game-frame";
    public static final String GOLD = "gold";
    public static final String NEWS = "news";

    public static final String GRAPH = "graph";
    public static final String GRAPH_AREA = "graph-area";

    public static final String GRAPH_LINE = "graph-line";
    public static final String GRAPH_MARK = "graph-mark";
    public static final String HEADING = "heading";

    public static final String ICON = "icon";
    public static final String ICON_LINES = "icon-lines";
    public static final String ICON_ONLY = "icon-only";
    public static final String KEY = "key";
    public static final String LADDER = "ladder";
    public static final String LANDSCAPE = "landscape";
    public static final String LARGE_WINDOW = "large-window";
    public static final String LINK = "link";
    public static final String MINI_TILE = "mini-tile";
    public static final String MONOSPACED = "monospaced";
    public static final String MOVE_MARK = "move-mark";
    public static final String MUTED = "muted";
    public static final String NEXT = "next";
    public static final String NOTICE_DOCK = "notice-dock";
    public static final String NOTICE_SLOT = "notice-slot";
    public static final String OPTION = "option";
    public static final String PAGE_HEADER = "page-header";
    public static final String RESULT_CARD = "result-card";
    public static final String RIMMED = "rimmed";
    public static final String RING = "ring";
    public static final String ROW = "row";
    public static final String RUNG = "rung";
    public static final String SILENT = "silent";
    public static final String SNAKE_PICTURE = "snake-picture";
    public static final String STRONG = "strong";
    public static final String TALL_LINES = "tall-lines";
    public static final String THUMBNAIL = "thumbnail";
    public static final String TILE = "tile";
    public static final String TILE_DIGITS = "tile-digits";
    public static final String TILE_FACE = "tile-face";
    public static final String TODAY = "today";
    public static final String TONE = "tone";
    public static final String TURNING_POINT = "turning-point";
    public static final String WARNING = "warning";
    public static final String WIDE_WINDOW = "wide-window";

    public static final PseudoClass KEYBOARD = PseudoClass.getPseudoClass("keyboard");

    private static final int TILE_COLOURS = 17;
    private static final int REPEATED_COLOURS = 6;

    private Styles() {}

    /** Returns a tile's colour class. Past the last colour, the top few come round again. */
    public static String tile(long value) {
        int exponent = Long.numberOfTrailingZeros(value);
        int beyond = exponent - TILE_COLOURS - 1;
        return "tile-"
                + (1L << (beyond < 0 ? exponent : TILE_COLOURS - REPEATED_COLOURS + 1 + beyond % REPEATED_COLOURS));
    }

    /** Returns the class of an icon, a tone or anything else that is named after a word. */
    public static String named(String prefix, Object word) {
        return prefix + "-" + word.toString().toLowerCase(Locale.ROOT);
    }

    public static <N extends Node> N styled(N node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    /** Gives a node one class of a family that shares a prefix, in place of any other. */
    public static void choose(Node node, String family, String styleClass) {
        node.getStyleClass().removeIf(other -> other.startsWith(family + "-") && !other.equals(styleClass));
        toggle(node, styleClass, true);
    }

    public static void toggle(Node node, String styleClass, boolean on) {
        if (on != node.getStyleClass().contains(styleClass)) {
            if (on) {
                node.getStyleClass().add(styleClass);
            } else {
                node.getStyleClass().remove(styleClass);
            }
        }
    }
}
