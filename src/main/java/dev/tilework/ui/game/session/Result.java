package dev.tilework.ui.game.session;

/** How a game ended, in words: a large figure under its caption, and two lines beside it. */
public record Result(String caption, String figure, String headline, String detail) {

    /** Returns news that needs no figure: a headline over one line. */
    public static Result news(String headline, String detail) {
        return new Result("", "", headline, detail);
    }

    public boolean hasFigure() {
        return !figure.isEmpty();
    }
}
