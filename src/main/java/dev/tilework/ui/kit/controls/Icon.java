package dev.tilework.ui.kit.controls;

import dev.tilework.ui.kit.theme.Styles;
import javafx.beans.NamedArg;
import javafx.geometry.Bounds;
import javafx.scene.layout.Region;
import javafx.scene.shape.SVGPath;

/** A line drawing on a 16 by 16 grid, whose path base.css gives as the shape of {@code .icon-name}. */
public final class Icon extends Region {
    private static final double GRID = 16;

    /** A region would only fill its shape or stroke the inside of it, so the path is drawn by a node of its own. */
    private final SVGPath lines = Styles.styled(new SVGPath(), Styles.ICON_LINES);

    public Icon(@NamedArg("name") String name) {
        getStyleClass().addAll(Styles.ICON, Styles.named(Styles.ICON, name));
        setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        lines.setManaged(false);
        getChildren().add(lines);
        shapeProperty().subscribe(shape -> {
            lines.setContent(shape instanceof SVGPath path ? path.getContent() : "");
            requestLayout();
        });
    }

    @Override
    protected void layoutChildren() {
        Bounds drawn = lines.getLayoutBounds();
        lines.setScaleX(getHeight() / GRID);
        lines.setScaleY(getHeight() / GRID);
        lines.relocate((getWidth() - drawn.getWidth()) / 2, (getHeight() - drawn.getHeight()) / 2);
    }
}
