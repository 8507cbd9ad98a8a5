package dev.tilework.ui.shell.navigation;

/** A view model that is told when its page comes and goes. */
public interface PageModel {
    /** The model of a page that has nothing to keep up. */
    PageModel NONE = new PageModel() {};

    /** The model of a page whose route says what to show. */
    interface Of<R extends Route> extends PageModel {
        /** Comes before {@link #shown}, but not on the way back: a page is then as it was left. */
        void opened(R route);
    }

    default void shown() {}

    default void hidden() {}

    /** Told, while the page is shown, whether the window is in front of the player. */
    default void attended(boolean attended) {}
}
