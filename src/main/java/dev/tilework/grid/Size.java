package dev.tilework.grid;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rows and columns of a grid, written rows first: {@code 3x4}. */
public record Size(int rows, int columns) {
    /** Refuses a grid without cells. */
    public Size {
        if (rows < 1 || columns < 1) {
            throw new IllegalArgumentException(
                    "A grid needs at least one row and one column, not " + rows + "x" + columns + ".");
        }
    }

    /**
     * Reads the form that {@link #toString()} gives.
     *
     * @throws IllegalArgumentException if the text is not two numbers around an {@code x}
     */
    public static Size parse(String text) {
        Matcher parts = Pattern.compile("(\\d{1,4})[xX×](\\d{1,4})").matcher(text.strip());
        if (!parts.matches()) {
            throw new IllegalArgumentException("'" + text + "' is not a size: write rows and columns, as in 4x4.");
        }
        return new Size(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    /** {@return the number of cells} */
    public int cells() {
        return rows * columns;
    }

    /** {@return whether the cell lies on the grid} */
    public boolean contains(Cell cell) {
        return cell.row() >= 0 && cell.row() < rows && cell.column() >= 0 && cell.column() < columns;
    }

    /** {@return the cell's place in reading order, from 0} */
    public int indexOf(Cell cell) {
        return cell.row() * columns + cell.column();
    }

    /** {@return the cell at a place in reading order} */
    public Cell cellAt(int index) {
        return new Cell(index / columns, index % columns);
    }

    @Override
    public String toString() {
        return rows + "x" + columns;
    }

    // Written out, since linking the generated ones would slow the start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Size size && rows == size.rows && columns == size.columns;
    }

    @Override
    public int hashCode() {
        return 31 * rows + columns;
    }
}
