package dev.tilework.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.shape.Line;
import javafx.scene.shape.Shape;

/** Work that the first frame would otherwise wait for, done on a core that the start leaves idle. */
final class WarmUp {
    private WarmUp() {}

    /** Loads the classes that the packager saw a start use. Outside the package there is no such list. */
    static void loadClasses() {
        Path list = Path.of(System.getProperty("java.home"), "lib", "start.classlist");
        try {
            for (String name : Files.readAllLines(list)) {
                Class.forName(name, false, WarmUp.class.getClassLoader());
            }
        } catch (IOException | ClassNotFoundException e) {
            // Each class is then loaded when it is needed.
        }
    }

    /** Stroking a shape sets up the rasteriser. */
    static void rasteriser() {
        Shape.union(new Line(0, 0, 1, 1), new Line(0, 1, 1, 0));
    }
}
