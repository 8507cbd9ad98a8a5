package dev.tilework.ui.kit.controls;

import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.Keymap;
import dev.tilework.ui.kit.theme.Styles;
import java.util.Objects;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;

/** A button with an optional icon and command. The shell gives it a tooltip that names the command's key. */
public final class ActionButton extends Button {
    private final StringProperty tip = new SimpleStringProperty(this, "tip", "");
    private @Nullable Command command;

    private String icon = "";

    public ActionButton() {
        setMnemonicParsing(false);
        setMinWidth(USE_PREF_SIZE);
        accessibleTextProperty().bind(Bindings.createStringBinding(this::name, tip, textProperty()));
        textProperty().subscribe(text -> Styles.toggle(this, Styles.ICON_ONLY, text == null || text.isEmpty()));
    }

    public ActionButton(String text, Runnable action) {
        this();
        setText(text);
        setOnAction(event -> action.run());
    }

    @Override
    public void fire() {
        super.fire();
        if (command != null && !isDisabled()) {
            fireEvent(new CommandEvent(command));
        }
    }

    public StringProperty tipProperty() {
        return tip;
    }

    public String getTip() {
        return tip.get();
    }

    public void setTip(String text) {
        tip.set(text);
    }

    public @Nullable Command getCommand() {
        return command;
    }

    public void setCommand(Command command) {
        this.command = command;
    }

    public String getIcon() {
        return icon;
    }

    public void setIcon(String name) {
        icon = name;
        setGraphic(new Icon(name));
    }

    private String name() {
        return getTip() == null || getTip().isEmpty() ? Objects.toString(getText(), "") : getTip();
    }

    /** A tooltip is a window of its own, too costly to make before the pointer arrives. */
    public void prepareTooltip(Keymap keymap) {
        String keys = command == null ? "" : keymap.label(command);
        String text = keys.isEmpty() ? name() : name() + "  (" + keys + ")";
        if (text.equals(getText())) {
            setTooltip(null);
        } else if (getTooltip() == null) {
            Tooltip tooltip = new Tooltip(text);
            tooltip.setShowDelay(javafx.util.Duration.millis(450));
            // Otherwise the first Esc would only close the tooltip.
            tooltip.setHideOnEscape(false);
            setTooltip(tooltip);
        } else {
            getTooltip().setText(text);
        }
    }
}
