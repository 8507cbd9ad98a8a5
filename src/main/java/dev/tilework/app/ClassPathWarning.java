package dev.tilework.app;

import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * JavaFX warns when it is loaded from the class path, as in the runnable jar, where it works all the same. Nothing else
 * uses {@code java.logging}, so the package goes without it, and JavaFX does not set it up at each start.
 */
final class ClassPathWarning {
    private ClassPathWarning() {}

    static void quietenDuring(Runnable start) {
        Logger logger = Logger.getLogger("javafx");
        logger.setLevel(Level.SEVERE);
        start.run();
        logger.setLevel(null);
    }
}
