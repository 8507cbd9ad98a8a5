package dev.tilework.ui.game.home;

import dev.tilework.ui.kit.theme.Styles;
import javafx.scene.Group;
import javafx.scene.layout.Region;
import javafx.scene.shape.SVGPath;
import javafx.scene.transform.Scale;

/** A small drawing of a snake and its apple. */
public final class SnakePicture extends Region {
    private static final double DRAWN_SIDE = 100;

    private final Scale scale = new Scale();

    public SnakePicture() {
        getStyleClass().add(Styles.SNAKE_PICTURE);
        setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        Group drawing = new Group(
                part("body", "M20 78H58C76 78 76 54 58 54H36C18 54 18 30 36 30H52"),
                part("head", "M43 30a11 11 0 1 0 22 0a11 11 0 1 0-22 0"),
                part("eyes", "M53 25a3 3 0 1 0 6 0a3 3 0 1 0-6 0M53 35a3 3 0 1 0 6 0a3 3 0 1 0-6 0"),
                part(
                        "pupils",
                        "M55.5 25a1.6 1.6 0 1 0 3.2 0a1.6 1.6 0 1 0-3.2 0M55.5 35a1.6 1.6 0 1 0 3.2 0a1.6 1.6 0 1 0-3.2 0"),
                part("apple", "M81 24c-12-5-12 15-3 16c2-1 4-1 6 0c9-1 9-21-3-16"),
                part("leaf", "M81 23c0-5 3-7 7-7c0 4-3 7-7 7"));
        drawing.getTransforms().add(scale);
        drawing.setManaged(false);
        getChildren().add(drawing);
    }

    private static SVGPath part(String name, String outline) {
        SVGPath path = Styles.styled(new SVGPath(), Styles.named(Styles.SNAKE_PICTURE, name));
        path.setContent(outline);
        return path;
    }

    @Override
    protected void layoutChildren() {
        scale.setX(getWidth() / DRAWN_SIDE);
        scale.setY(getWidth() / DRAWN_SIDE);
    }
}
