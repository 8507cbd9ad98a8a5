package dev.tilework.ui.study.learn;

import dev.tilework.learn.Stage;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.Icon;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A stage on the path. Its name leads to all that it holds, and the present one has the button that goes on. */
final class StageRow extends HBox {
    private final Label title = Views.label("", Styles.STRONG);
    private final Label detail = Views.label("", Styles.MUTED, "note");
    private final Icon tick = new Icon("tick");
    private final Button contents = new Button();
    private final ActionButton proceed;

    StageRow(Stage stage, Runnable open, Runnable goOn) {
        getStyleClass().add("stage");
        VBox.setVgrow(this, Priority.ALWAYS);
        VBox words = new VBox(title, detail);
        words.setMinWidth(0);
        setHgrow(words, Priority.ALWAYS);
        HBox face = new HBox(
                Views.label(String.valueOf(stage.tile()), "stage-tile", Styles.tile(stage.tile())), words, tick);
        // A button gives its graphic whatever width that asks for, however long the words.
        face.prefWidthProperty().bind(contents.widthProperty().subtract(2));
        contents.setGraphic(face);
        contents.getStyleClass().add("stage-name");
        contents.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        contents.accessibleTextProperty().bind(title.textProperty());
        contents.accessibleHelpProperty().bind(detail.textProperty());
        contents.setOnAction(event -> open.run());
        setHgrow(contents, Priority.ALWAYS);
        proceed = Styles.styled(new ActionButton("", goOn), Styles.ACCENT);
        getChildren().addAll(contents, proceed);
    }

    void show(LearnViewModel.Stop stop, Messages messages) {
        title.setText(messages.name(stop.stage()));
        detail.setText(stop.detail());
        proceed.setText(messages.get("continue"));
        Views.show(detail, !stop.detail().isEmpty());
        Views.show(tick, stop.done());
        Views.show(proceed, stop.current());
        Styles.toggle(this, "current", stop.current());
    }

    Node proceedButton() {
        return proceed;
    }
}
