package dev.tilework.ui.library.picture;

import dev.tilework.settings.Theme;
import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Look;
import dev.tilework.ui.library.transfer.Picture;
import dev.tilework.ui.library.transfer.ResultText;
import java.nio.IntBuffer;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Draws a result in a scene of its own, so that the picture is the same whatever the window's size. */
public final class ResultPictureView {
    private static final int WIDTH = 720;
    private static final int HEIGHT = 880;

    @FXML
    private Label title;

    @FXML
    private Label score;

    @FXML
    private BoardView board;

    @FXML
    private Label effort;

    private final Scene scene;

    private ResultPictureView(ResultText result, Theme theme) {
        Messages messages = result.messages();
        scene = new Scene(Views.load(this, Parent.class, messages), WIDTH, HEIGHT);
        Look.apply(
                scene,
                new SimpleObjectProperty<>(theme),
                new SimpleStringProperty(messages.typefaces().getValue()));
        title.setText(result.title());
        score.setText(result.score());
        effort.setText(result.effort());
        board.show(result.record().game().board(), messages);
    }

    public static Picture paint(ResultText result, Theme theme) {
        WritableImage image = new ResultPictureView(result, theme).scene.snapshot(null);
        IntBuffer pixels = IntBuffer.allocate(WIDTH * HEIGHT);
        image.getPixelReader().getPixels(0, 0, WIDTH, HEIGHT, PixelFormat.getIntArgbInstance(), pixels, WIDTH);
        return new Picture(WIDTH, HEIGHT, pixels);
    }
}
