package dev.tilework.ui.kit.controls;

import static java.util.Objects.requireNonNull;

import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import java.io.IOException;
import java.io.UncheckedIOException;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXMLLoader;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;

/** Loads a view's FXML, and does the small chores that every view has. */
public final class Views {
    private Views() {}

    /** Loads {@code Name.fxml} for a {@code NameView}, which becomes its controller. */
    public static <T extends Parent> T load(Object view, Class<T> rootType, Messages messages) {
        String name = view.getClass().getSimpleName().replace("View", ".fxml");
        FXMLLoader loader = new FXMLLoader(requireNonNull(view.getClass().getResource(name), name));
        loader.setClassLoader(Views.class.getClassLoader());
        loader.setControllerFactory(type -> view);
        loader.getNamespace().put("text", messages.texts());
        try {
            return rootType.cast(loader.load());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Shows a node only while the condition holds, and gives its room to others meanwhile. */
    public static void showWhen(Node node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(condition);
    }

    /** Shows a node, or hides it and gives its room to others. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    public static Label label(String text, String... classes) {
        return Styles.styled(new Label(text), classes);
    }

    public static Label fittedLabel(String... classes) {
        return Styles.styled(new FittedLabel(), classes);
    }
}
