package dev.tilework.app;

import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;

/**
 * Java 24 and later warn once that JavaFX 21 draws through {@code sun.misc.Unsafe}. A flag quietens that, but a jar's
 * manifest cannot hold it, so the warning is marked as already given.
 */
final class UnsafeWarning {
    private UnsafeWarning() {}

    static void quieten() {
        if (Runtime.version().feature() >= 24) {
            try {
                Field given = Class.forName("sun.misc.Unsafe").getDeclaredField("memoryAccessWarned");
                given.setAccessible(true);
                given.setBoolean(null, true);
            } catch (ReflectiveOperationException | InaccessibleObjectException e) {
                // This Java keeps it elsewhere, and only prints its warning.
            }
        }
    }
}
