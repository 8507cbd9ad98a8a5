/** Tilework. The rules of 2048 are its API; everything else is the application. */
module dev.tilework {
    requires com.google.gson;
    requires info.picocli;
    requires java.desktop;
    requires java.logging;
    requires javafx.controls;
    requires javafx.fxml;
    requires static transitive org.jspecify;

    exports dev.tilework.grid;
    exports dev.tilework.twenty48;

    opens dev.tilework.cli to
            info.picocli;
    opens dev.tilework.ui.board to
            javafx.fxml;
    opens dev.tilework.ui.controls to
            javafx.fxml;
    opens dev.tilework.ui.daily to
            javafx.fxml;
    opens dev.tilework.ui.help to
            javafx.fxml;
    opens dev.tilework.ui.home to
            javafx.fxml;
    opens dev.tilework.ui.input to
            javafx.fxml;
    opens dev.tilework.ui.keys to
            javafx.fxml;
    opens dev.tilework.ui.library to
            javafx.fxml;
    opens dev.tilework.ui.picker to
            javafx.fxml;
    opens dev.tilework.ui.picture to
            javafx.fxml;
    opens dev.tilework.ui.play to
            javafx.fxml;
    opens dev.tilework.ui.replay to
            javafx.fxml;
    opens dev.tilework.ui.review to
            javafx.fxml;
    opens dev.tilework.ui.practice to
            javafx.fxml;
    opens dev.tilework.ui.learn to
            javafx.fxml;
    opens dev.tilework.ui.settings to
            javafx.fxml;
    opens dev.tilework.ui.shell to
            javafx.fxml;
    opens dev.tilework.ui.snake to
            javafx.fxml;
    opens dev.tilework.ui.snake.field to
            javafx.fxml;
    opens dev.tilework.ui.snake.picker to
            javafx.fxml;
    opens dev.tilework.ui.snake.replay to
            javafx.fxml;
    opens dev.tilework.ui.stats to
            javafx.fxml;
}
