package dev.tilework.ui.study.screenshot;

import dev.tilework.format.picture.Bitmap;
import javafx.geometry.Orientation;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.PixelWriter;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Pane;
import javafx.scene.paint.ImagePattern;
import javafx.scene.shape.Rectangle;
import javafx.stage.Screen;

/** Sets a picture beside the board that is its last child, the two as large as there is room for. */
public final class PictureBeside extends Pane {
    /** The picture's width, as a share of the board's longer side. */
    private static final double PICTURE = 0.62;

    private static final double GAP = 0.05;

    private final Rectangle picture = new Rectangle();
    private Bitmap shown = Bitmap.of(1, 1, (y, row) -> {});

    /** By how much the picture was shrunk for painting, or 0 if it is still to be painted. */
    private int shrunkBy;

    public PictureBeside() {
        setMinSize(0, 0);
        picture.getStyleClass().add("screenshot");
        getChildren().add(picture);
    }

    void show(Bitmap bitmap) {
        shown = bitmap;
        shrunkBy = 0;
        requestLayout();
    }

    /** JavaFX skips pixels when it scales by more than half, which breaks up the digits. */
    private void paint(double width) {
        double pixels = width * Screen.getPrimary().getOutputScaleX();
        int factor = (int) Math.max(1, shown.width() / Math.max(1, pixels));
        if (factor != shrunkBy) {
            shrunkBy = factor;
            picture.setFill(new ImagePattern(image(shown.shrunk(factor))));
        }
    }

    private static WritableImage image(Bitmap bitmap) {
        WritableImage image = new WritableImage(bitmap.width(), bitmap.height());
        PixelWriter pixels = image.getPixelWriter();
        int[] row = new int[bitmap.width()];
        for (int y = 0; y < bitmap.height(); y++) {
            for (int x = 0; x < row.length; x++) {
                row[x] = 0xFF000000 | bitmap.at(x, y);
            }
            pixels.setPixels(0, y, row.length, 1, PixelFormat.getIntArgbInstance(), row, 0, row.length);
        }
        return image;
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.VERTICAL;
    }

    @Override
    protected double computePrefWidth(double height) {
        return Math.max(0, height) * (1 + GAP + PICTURE);
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        double aspect = (double) shown.width() / shown.height();
        double side = Math.floor(Math.min(getHeight(), getWidth() / (1 + GAP + PICTURE)));
        double width = Math.floor(Math.min(PICTURE * side, side * aspect));
        double left = Math.floor((getWidth() - width - (1 + GAP) * side) / 2);
        paint(width);
        picture.setWidth(width);
        picture.setHeight(Math.floor(width / aspect));
        picture.setArcWidth(0.05 * side);
        picture.setArcHeight(0.05 * side);
        picture.setX(left);
        picture.setY(Math.floor((getHeight() - picture.getHeight()) / 2));
        getChildren()
                .get(1)
                .resizeRelocate(
                        Math.floor(left + width + GAP * side), Math.floor((getHeight() - side) / 2), side, side);
    }
}
