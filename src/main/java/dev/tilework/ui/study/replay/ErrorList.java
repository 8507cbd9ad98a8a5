package dev.tilework.ui.study.replay;

import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.theme.Styles;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A game's errors, each a button that goes to its move. */
public final class ErrorList extends VBox {
    public ErrorList() {
        getStyleClass().add("error-list");
    }

    void show(List<VerdictText.Line> lines, IntConsumer goTo) {
        getChildren().setAll(lines.stream().map(line -> button(line, goTo)).toList());
    }

    void highlight(int move) {
        getChildren()
                .forEach(line ->
                        Styles.toggle(line, "current", line.getUserData().equals(move)));
    }

    private Button button(VerdictText.Line line, IntConsumer goTo) {
        Label label = Views.label(line.label());
        label.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(label, Priority.ALWAYS);
        HBox content = new HBox(
                Views.label(line.number(), Styles.STRONG, "move"),
                label,
                Views.label(line.cost(), Styles.STRONG, Styles.WARNING));
        Button button = new Button("", content);
        content.prefWidthProperty().bind(widthProperty().multiply(0.94));
        button.setMinWidth(0);
        button.setPrefWidth(0);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setUserData(line.move());
        button.setAccessibleText(Figures.joined(line.number(), line.label(), line.cost()));
        button.setOnAction(event -> goTo.accept(line.move()));
        return button;
    }
}
