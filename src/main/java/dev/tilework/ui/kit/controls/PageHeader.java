package dev.tilework.ui.kit.controls;

import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.theme.Styles;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A page's title, after the button that leads back. */
public final class PageHeader extends HBox {
    private final ActionButton back = new ActionButton();
    private final Label title = Views.fittedLabel(Styles.HEADING);

    public PageHeader() {
        getStyleClass().add(Styles.PAGE_HEADER);
        back.setIcon("back");
        back.setCommand(Command.BACK);
        title.setMaxWidth(Double.MAX_VALUE);
        setHgrow(title, Priority.ALWAYS);
        getChildren().addAll(back, title);
    }

    public StringProperty titleProperty() {
        return title.textProperty();
    }

    public String getTitle() {
        return title.getText();
    }

    public void setTitle(String text) {
        title.setText(text);
    }

    public StringProperty backTipProperty() {
        return back.tipProperty();
    }

    public String getBackTip() {
        return back.getTip();
    }

    public void setBackTip(String text) {
        back.setTip(text);
    }
}
