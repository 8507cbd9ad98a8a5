package dev.tilework.ui.snake.picker;

import dev.tilework.ui.kit.controls.Icon;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.snake.field.FieldState;
import dev.tilework.ui.snake.field.SnakeField;
import javafx.beans.NamedArg;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A button that shows a game's field, with its name and a note beside it or below. */
public final class OfferCard extends Button {
    private final SnakeField field = new SnakeField();
    private final ObjectProperty<FieldState> picture = new SimpleObjectProperty<>();
    private final StackPane badge = Styles.styled(new StackPane(), "offer-badge");
    private final Label name = Views.label("", Styles.STRONG);
    private final Label note = Views.label("", Styles.MUTED);

    public OfferCard(@NamedArg("upright") boolean upright) {
        Styles.styled(this, "offer");
        badge.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        picture.subscribe((before, state) -> field.show(state));
        Node framed = Styles.styled(new StackPane(field, badge), "offer-picture");
        setGraphic(upright ? new VBox(framed, name, note) : new HBox(framed, new VBox(name, note)));
    }

    void show(Offer offer) {
        picture.set(offer.picture());
        name.setText(offer.name());
        note.setText(offer.note());
        boolean locked = offer.standing() == Offer.Standing.LOCKED;
        badge.setVisible(offer.standing() != Offer.Standing.OPEN);
        badge.getChildren().setAll(new Icon(locked ? "locked" : "cleared"));
        setDisable(locked);
        setAccessibleText(Figures.joined(offer.name(), offer.note()));
        setOnAction(event -> offer.start().run());
    }
}
