package dev.tilework.format.picture;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.twenty48.Board;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.RenderingHints;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A board being drawn in a skin. */
final class Sketch {
    private static final List<String> MESSAGES =
            List.of("Game over!", "GAME OVER", "You win!", "Game Over", "No more moves", "You lost");
    private static final List<String> BUTTONS = List.of("Try again", "New game", "Keep going", "Restart", "OK");

    private final BufferedImage image;
    private final Graphics2D canvas;
    private final Skin skin;
    private final Size size;
    private final Box panel;
    private final double unit;

    /** @param unit a cell's height in pixels */
    Sketch(Skin skin, Size size, double unit, Insets margins) {
        this.skin = skin;
        this.size = size;
        this.unit = unit;
        panel = new Box(
                margins.left,
                margins.top,
                unit * (size.columns() * (skin.aspect() + skin.gap()) + skin.gap()),
                unit * (size.rows() * (1 + skin.gap()) + skin.gap()));
        image = new BufferedImage(
                (int) Math.ceil(panel.right()) + margins.right,
                (int) Math.ceil(panel.bottom()) + margins.bottom,
                BufferedImage.TYPE_INT_RGB);
        canvas = image.createGraphics();
        canvas.setColor(skin.page());
        canvas.fillRect(0, 0, image.getWidth(), image.getHeight());
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        fill(panel, skin.panel());
    }

    BufferedImage image() {
        return image;
    }

    Box panel() {
        return panel;
    }

    Box box(Cell cell) {
        return new Box(
                panel.left() + unit * (skin.gap() + cell.column() * (skin.aspect() + skin.gap())),
                panel.top() + unit * (skin.gap() + cell.row() * (1 + skin.gap())),
                unit * skin.aspect(),
                unit);
    }

    /** Draws a tile in an exponent's colours, and returns the box around its writing. */
    Box tile(Box box, int exponent, String text) {
        skin.paint(canvas, box, exponent);
        return text.isEmpty()
                ? box
                : skin.lettering().write(canvas, text, box, skin.inks().get(exponent));
    }

    void draw(Board board) {
        for (int index = 0; index < size.cells(); index++) {
            long value = board.valueAt(size.cellAt(index));
            tile(
                    box(size.cellAt(index)),
                    value == 0 ? 0 : Math.min(DigitNetwork.LARGEST, Long.numberOfTrailingZeros(value)),
                    value == 0 ? skin.blank() : Long.toString(value));
        }
    }

    void fill(Box box, Color colour) {
        double arc = unit * Math.min(0.3, skin.rounding());
        canvas.setColor(colour);
        canvas.fill(new RoundRectangle2D.Double(box.left(), box.top(), box.width(), box.height(), arc, arc));
    }

    void write(String text, Box box, Color ink) {
        new Lettering(skin.lettering().font(), Lettering.Effect.NONE, 0.8, 0.85, 0).write(canvas, text, box, ink);
    }

    /** Fades the board as a finished game does, and writes a message and a button across it. */
    void veil(Dice dice) {
        boolean light = dice.chance(0.65);
        fill(
                panel,
                Dice.faded(
                        light ? Dice.mix(dice.colour(0.9, 1), Color.WHITE, 0.6) : Color.BLACK,
                        dice.between(0.3, 0.75)));
        Color ink = light ? dice.colour(0.1, 0.5) : Color.WHITE;
        double y = panel.top() + panel.height() * dice.between(0.33, 0.52);
        write(
                dice.oneOf(MESSAGES),
                Box.around(panel.centreX(), y, panel.width() * 0.9, unit * dice.between(0.4, 0.8)),
                ink);
        Box button = Box.around(
                panel.centreX(),
                y + unit * dice.between(0.6, 1.2),
                unit * dice.between(1, 1.4),
                unit * dice.between(0.3, 0.42));
        if (dice.chance(0.7)) {
            fill(button, ink);
            write(dice.oneOf(BUTTONS), button.grown(0.7), light ? Color.WHITE : Color.BLACK);
        }
    }

    /** Cuts the colours down to a small palette and dithers them, as a GIF does. */
    void dither() {
        BufferedImage indexed = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_BYTE_INDEXED);
        indexed.createGraphics().drawImage(image, 0, 0, null);
        canvas.drawImage(indexed, 0, 0, null);
    }

    /** The picture as a file; a quality below 1 makes it a JPEG. */
    byte[] file(double quality) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(quality < 1 ? "jpeg" : "png")
                .next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        if (quality < 1) {
            settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            settings.setCompressionQuality((float) quality);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), settings);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    /** The picture as it comes out of a file of that quality. */
    Bitmap picture(double quality) {
        try {
            return Bitmap.of(
                    quality < 1
                            ? ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(file(quality))))
                            : image);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
