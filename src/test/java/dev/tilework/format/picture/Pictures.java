package dev.tilework.format.picture;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.twenty48.Board;
import java.awt.Color;
import java.awt.Insets;
import java.util.List;
import java.util.stream.IntStream;

/** Screenshots of boards that are drawn as text, in the colours of the original web game. */
public final class Pictures {
    private static final int[] TILES = {
        0xCDC1B4, 0xEEE4DA, 0xEDE0C8, 0xF2B179, 0xF59563, 0xF67C5F, 0xF65E3B, 0xEDCF72, 0xEDCC61, 0xEDC850, 0xEDC53F,
        0xEDC22E, 0x3C3A32
    };

    static final Color PANEL = new Color(0xBBADA0);

    private Pictures() {}

    public static byte[] of(String board) {
        return sketch(board).file(1);
    }

    /** A picture in which a sticker hides one cell's digits. */
    public static byte[] withStickerOn(String board, Cell cell) {
        Sketch sketch = sketch(board);
        sketch.fill(sketch.box(cell).grown(0.55), Color.BLUE);
        return sketch.file(1);
    }

    public static byte[] withoutABoard() {
        return new Sketch(skin(PANEL, 0.14), new Size(4, 4), 80, new Insets(9, 9, 9, 9)).file(1);
    }

    static Sketch sketch(String board) {
        return sketch(board, skin(new Color(TILES[0]), 0.14));
    }

    static Sketch sketch(String text, Skin skin) {
        Board board = Board.parse(text);
        Sketch sketch = new Sketch(skin, board.size(), 64, new Insets(70, 25, 50, 25));
        sketch.draw(board);
        return sketch;
    }

    /** A grid with any writing on its tiles; a dot leaves a cell empty. */
    static byte[] labelled(String rows) {
        List<String> labels = List.of(rows.split("[ /]", -1));
        int count = rows.split("/", -1).length;
        Size size = new Size(count, labels.size() / count);
        Sketch sketch = new Sketch(skin(new Color(TILES[0]), 0.14), size, 64, new Insets(25, 25, 25, 25));
        for (int index = 0; index < labels.size(); index++) {
            boolean empty = labels.get(index).equals(".");
            sketch.tile(sketch.box(size.cellAt(index)), empty ? 0 : 1, empty ? "" : labels.get(index));
        }
        return sketch.file(1);
    }

    static Skin skin(Color emptyCell, double gap) {
        List<Color> tiles = IntStream.rangeClosed(0, DigitNetwork.LARGEST)
                .mapToObj(
                        exponent -> exponent == 0 ? emptyCell : new Color(TILES[Math.min(exponent, TILES.length - 1)]))
                .toList();
        List<Color> inks = IntStream.rangeClosed(0, DigitNetwork.LARGEST)
                .mapToObj(exponent -> new Color(exponent < 3 ? 0x776E65 : 0xF9F6F2))
                .toList();
        Lettering lettering =
                new Lettering(Typefaces.bundled().get(1).deriveFont(100f), Lettering.Effect.NONE, 0.5, 0.8, 0);
        return new Skin(new Color(0xFAF8EF), PANEL, tiles, inks, lettering, Skin.Finish.FLAT, 1, gap, gap / 2, "");
    }
}
