package dev.tilework.format.picture;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Tile;
import java.awt.Color;
import java.awt.Font;
import java.awt.Insets;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * A seeded screenshot of an imaginary 2048 app, with score boxes, a logo and buttons that look like tiles.
 *
 * @param file a PNG or a JPEG
 */
public record Screenshot(Board board, ByteBuffer file) {
    public enum Device {
        PHONE,
        DESKTOP,
        CROPPED
    }

    public byte[] bytes() {
        return file.array();
    }

    /** A game in progress, on any device. */
    public static Screenshot plain(long seed, List<Font> fonts) {
        Dice dice = new Dice(seed);
        Device device = dice.oneOf(List.of(Device.values()));
        return of(dice, fonts, device, dice.from(340, 760), false);
    }

    /** A game in progress, on a phone that is 1080 pixels wide. */
    public static Screenshot phone(long seed, List<Font> fonts) {
        return of(new Dice(seed), fonts, Device.PHONE, 1000, false);
    }

    /** A finished game, faded and with a message across it. */
    public static Screenshot veiled(long seed, List<Font> fonts) {
        Dice dice = new Dice(seed);
        return of(dice, fonts, Device.PHONE, dice.from(400, 760), true);
    }

    private static Screenshot of(Dice dice, List<Font> fonts, Device device, int boardWidth, boolean veiled) {
        Skin skin = Skin.random(dice, fonts);
        int rows = veiled || dice.chance(0.5) ? 4 : dice.from(3, 8);
        Size size = new Size(rows, veiled || dice.chance(0.8) ? rows : dice.from(3, 8));
        Board board = board(dice, size, veiled ? 1 : dice.between(0.1, 1));
        double unit = Math.max(44, boardWidth / (Math.max(size.rows(), size.columns()) * (skin.aspect() + skin.gap())));
        int side = boardWidth / 25;
        Insets margins = switch (device) {
            case PHONE -> new Insets(boardWidth * 2 / 3, side, boardWidth / 2, side);
            case DESKTOP -> new Insets(boardWidth / 2, dice.from(50, 600), dice.from(20, 150), dice.from(50, 600));
            case CROPPED -> new Insets(dice.from(0, 20), dice.from(0, 20), dice.from(0, 20), dice.from(0, 20));
        };
        Sketch sketch = new Sketch(skin, size, unit, margins);
        sketch.draw(board);
        if (device != Device.CROPPED) {
            furnish(sketch, skin, size, dice);
        }
        if (veiled) {
            sketch.veil(dice);
        } else if (unit > 110 && dice.chance(0.08)) {
            sketch.dither();
        }
        return new Screenshot(board, ByteBuffer.wrap(sketch.file(dice.chance(0.25) ? dice.between(0.6, 0.95) : 1)));
    }

    private static Board board(Dice dice, Size size, double filled) {
        int largest = dice.from(3, DigitNetwork.LARGEST);
        Board board = Board.empty(size);
        int always = dice.from(0, size.cells() - 2);
        for (int index = 0; index < size.cells(); index++) {
            if (index == always || index == size.cells() - 1 || dice.chance(filled)) {
                board = board.with(new Tile(size.cellAt(index), 1L << dice.from(1, dice.chance(0.4) ? 3 : largest)));
            }
        }
        return board;
    }

    private static void furnish(Sketch sketch, Skin skin, Size size, Dice dice) {
        Box panel = sketch.panel();
        Box first = sketch.box(new Cell(-1, 0));
        double top = first.top() - first.height() * (dice.chance(0.3) ? skin.gap() : dice.between(0.2, 0.5));
        sketch.tile(new Box(first.left(), top, first.width(), first.height()), 11, "2048");
        double height = first.height() * dice.between(0.5, 1);
        for (int column = Math.max(1, size.columns() - 2); column < size.columns(); column++) {
            Box box = new Box(sketch.box(new Cell(0, column)).left(), top, first.width(), height);
            sketch.fill(box, skin.tiles().get(0));
            sketch.write(
                    "SCORE",
                    Box.around(box.centreX(), top + height / 4, box.width(), height / 4),
                    skin.inks().get(0));
            sketch.write(
                    Integer.toString(4 << dice.from(0, 12)),
                    Box.around(box.centreX(), top + height * 0.62, box.width(), height / 2),
                    skin.inks().get(0));
        }
        Color text = dice.beside(skin.page(), 120);
        sketch.write(
                "Join the numbers and get to the 2048 tile!", new Box(panel.left(), top - 50, panel.width(), 26), text);
        double below = panel.bottom() + dice.between(8, 40);
        for (int column = 0; column < size.columns(); column++) {
            Box button = new Box(sketch.box(new Cell(0, column)).left(), below, first.width(), first.height() * 0.45);
            if (size.rows() == size.columns() || column == 0) {
                sketch.fill(button, skin.tiles().get(3));
                sketch.write(
                        dice.oneOf(List.of("Undo", "New", "Menu", "4×4")),
                        button.grown(0.7),
                        skin.inks().get(3));
            }
        }
    }
}
