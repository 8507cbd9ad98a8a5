package dev.tilework.ui.kit.board;

import dev.tilework.grid.Cell;
import dev.tilework.ui.kit.theme.Styles;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.CacheHint;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;

/** One tile on screen. CSS colours it by its value. */
public final class TileNode extends Group {
    private static final long LARGEST_WITHOUT_RIM = 2048;
    private static final double RIM_SHARE = 0.04;

    private final Rectangle face = Styles.styled(new Rectangle(), Styles.TILE_FACE);
    private final Text digits = Styles.styled(new Text(), Styles.TILE_DIGITS);

    /** Bound, so that the font that CSS passes down cannot replace the one that fits. */
    private final ObjectProperty<Font> font = new SimpleObjectProperty<>(Font.getDefault());

    private long value;
    private String family = "";

    TileNode() {
        digits.fontProperty().bind(font);
        getChildren().addAll(face, digits);
        setAutoSizeChildren(false);
        // A sliding tile is then copied, not drawn anew, in each frame.
        setCache(true);
        setCacheHint(CacheHint.SPEED);
    }

    public long value() {
        return value;
    }

    /** Puts the tile at rest on a cell. */
    void rest(Cell cell, long newValue, BoardGeometry geometry, String newFamily) {
        relocateTo(geometry.x(cell), geometry.y(cell));
        setScale(1);
        if (newValue != value) {
            getStyleClass().setAll(Styles.TILE, Styles.tile(newValue));
            Styles.toggle(this, Styles.RIMMED, newValue > LARGEST_WITHOUT_RIM);
        }
        if (newValue != value || geometry.tile() != face.getWidth() || !newFamily.equals(family)) {
            value = newValue;
            family = newFamily;
            draw(geometry);
        }
    }

    void relocateTo(double x, double y) {
        setTranslateX(x);
        setTranslateY(y);
    }

    void setScale(double scale) {
        setScaleX(scale);
        setScaleY(scale);
        // The copy is made at whatever scale is first drawn, so it is kept only at full size.
        setCache(scale == 1);
    }

    private void draw(BoardGeometry geometry) {
        double side = geometry.tile();
        face.setStrokeWidth(Math.max(1, Math.rint(RIM_SHARE * side)));
        face.setWidth(side);
        face.setHeight(side);
        face.setArcWidth(geometry.arc());
        face.setArcHeight(geometry.arc());
        TileLabel label = TileLabel.of(value, side);
        font.set(Font.font(family, FontWeight.BOLD, label.fontSize()));
        digits.setText(label.text());
        digits.setX(Math.rint((side - digits.getLayoutBounds().getWidth()) / 2));
        digits.setY(Math.rint(side / 2 + 0.355 * label.fontSize()));
    }
}
