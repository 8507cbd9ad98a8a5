package dev.tilework.ui.kit.controls;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Skin;
import javafx.scene.control.skin.LabelSkin;
import javafx.scene.text.Text;
import javafx.scene.transform.Scale;

/** A label in a fixed room. A text that is too long for it, in some language or face, is set smaller rather than cut. */
public final class FittedLabel extends Label {
    private static final double SMALLEST = 0.72;
    private static final double STEP = 0.04;

    @Override
    protected Skin<?> createDefaultSkin() {
        return new Shrinking(this);
    }

    private static final class Shrinking extends LabelSkin {
        private final Scale scale = new Scale();
        private final Text measure = new Text();

        Shrinking(Label label) {
            super(label);
        }

        @Override
        protected void layoutChildren(double x, double y, double width, double height) {
            double size = 1;
            while (size > SMALLEST && !fits(width / size, height / size)) {
                size -= STEP;
            }
            super.layoutChildren(x, y, width / size, height / size);
            scale.setX(size);
            scale.setY(size);
            for (Node text : getChildren()) {
                scale.setPivotX(x - text.getLayoutX());
                scale.setPivotY(y - text.getLayoutY());
                if (text.getTransforms().isEmpty()) {
                    text.getTransforms().add(scale);
                }
            }
        }

        private boolean fits(double width, double height) {
            Label label = getSkinnable();
            measure.setText(label.getText());
            measure.setFont(label.getFont());
            measure.setLineSpacing(label.getLineSpacing());
            measure.setWrappingWidth(label.isWrapText() ? width : 0);
            return label.isWrapText()
                    ? measure.getLayoutBounds().getHeight() <= height
                    : measure.getLayoutBounds().getWidth() <= width;
        }
    }
}
