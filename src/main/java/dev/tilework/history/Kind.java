package dev.tilework.history;

import dev.tilework.grid.Size;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;

/** A kind of game. Records and statistics are kept for each kind apart. */
public sealed interface Kind {
    /** Returns the name that files use, such as {@code classic-4x4} or {@code snake-fast-wrap-small}. */
    String key();

    record Tiles(Rules rules, Size size) implements Kind {
        public static final Tiles DEFAULT = new Tiles(Rules.CLASSIC, new Size(4, 4));

        public static Tiles of(Game game) {
            return new Tiles(game.rules(), game.board().size());
        }

        @Override
        public String key() {
            return rules + "-" + size;
        }
    }

    record Snake(SnakeOptions options) implements Kind {
        private static final String PREFIX = "snake-";

        @Override
        public String key() {
            return PREFIX + options;
        }
    }

    static Kind parse(String key) {
        if (key.startsWith(Snake.PREFIX)) {
            return new Snake(SnakeOptions.parse(key.substring(Snake.PREFIX.length())));
        }
        int dash = Math.max(0, key.indexOf('-'));
        return new Tiles(Rules.parse(key.substring(0, dash)), Size.parse(key.substring(dash + 1)));
    }
}
