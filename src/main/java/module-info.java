/** Tilework. The rules of 2048 are its API; everything else is the application. */
module dev.tilework {
    requires com.google.gson;
    requires info.picocli;
    requires java.logging;
    requires javafx.controls;
    requires javafx.fxml;
    requires static transitive org.jspecify;

    exports dev.tilework.grid;
    exports dev.tilework.twenty48;

    opens dev.tilework.cli to
            info.picocli;
}
