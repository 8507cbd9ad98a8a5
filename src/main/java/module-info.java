/** Tilework. The rules of 2048 are its API; everything else is the application. */
module dev.tilework {
    requires com.google.gson;
    requires info.picocli;
    requires java.desktop;
    requires javafx.controls;
    requires javafx.fxml;
    requires static java.logging;
    requires static transitive org.jspecify;

    exports dev.tilework.grid;
    exports dev.tilework.twenty48;

    opens dev.tilework.app to
            javafx.graphics;
    opens dev.tilework.cli to
            info.picocli;
    opens dev.tilework.ui.kit.board to
            javafx.fxml;
    opens dev.tilework.ui.kit.controls to
            javafx.fxml;
    opens dev.tilework.ui.game.daily to
            javafx.fxml;
    opens dev.tilework.ui.settings.help to
            javafx.fxml;
    opens dev.tilework.ui.game.home to
            javafx.fxml;
    opens dev.tilework.ui.kit.input to
            javafx.fxml;
    opens dev.tilework.ui.settings.keys to
            javafx.fxml;
    opens dev.tilework.ui.library.games to
            javafx.fxml;
    opens dev.tilework.ui.game.picker to
            javafx.fxml;
    opens dev.tilework.ui.library.picture to
            javafx.fxml;
    opens dev.tilework.ui.game.play to
            javafx.fxml;
    opens dev.tilework.ui.study.board to
            javafx.fxml;
    opens dev.tilework.ui.study.replay to
            javafx.fxml;
    opens dev.tilework.ui.study.review to
            javafx.fxml;
    opens dev.tilework.ui.study.practice to
            javafx.fxml;
    opens dev.tilework.ui.study.screenshot to
            javafx.fxml;
    opens dev.tilework.ui.study.exercise to
            javafx.fxml;
    opens dev.tilework.ui.study.training to
            javafx.fxml;
    opens dev.tilework.ui.study.learn to
            javafx.fxml;
    opens dev.tilework.ui.settings.general to
            javafx.fxml;
    opens dev.tilework.ui.shell.window to
            javafx.fxml;
    opens dev.tilework.ui.snake to
            javafx.fxml;
    opens dev.tilework.ui.snake.field to
            javafx.fxml;
    opens dev.tilework.ui.snake.picker to
            javafx.fxml;
    opens dev.tilework.ui.snake.replay to
            javafx.fxml;
    opens dev.tilework.ui.library.stats to
            javafx.fxml;
}
