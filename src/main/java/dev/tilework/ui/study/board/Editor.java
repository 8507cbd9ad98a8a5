package dev.tilework.ui.study.board;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.learn.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** A position that is being set up, with a cursor for the keyboard, a brush for the mouse, and an undo of its own. */
public final class Editor {
    /** What the brush can be. The 0 empties a cell. */
    static final List<Long> PALETTE = LongStream.concat(
                    LongStream.of(0), LongStream.rangeClosed(1, 17).map(power -> 1L << power))
            .boxed()
            .toList();

    private final List<Setup> versions = new ArrayList<>();
    private final ReadOnlyObjectWrapper<Setup> draft;
    private final ReadOnlyObjectWrapper<Cell> cursor = new ReadOnlyObjectWrapper<>(new Cell(0, 0));
    private final ReadOnlyObjectWrapper<Long> brush = new ReadOnlyObjectWrapper<>(2L);
    private int version;
    private String typed = "";

    public Editor(Setup first) {
        draft = new ReadOnlyObjectWrapper<>(first);
        open(first);
    }

    public ReadOnlyObjectProperty<Setup> draft() {
        return draft.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Cell> cursor() {
        return cursor.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Long> brush() {
        return brush.getReadOnlyProperty();
    }

    public void open(Setup setup) {
        versions.clear();
        versions.add(setup);
        show(0);
    }

    public void change(UnaryOperator<Setup> edit) {
        Setup changed = edit.apply(draft.get());
        typed = "";
        if (!changed.equals(draft.get())) {
            versions.subList(version + 1, versions.size()).clear();
            versions.add(changed);
            show(version + 1);
        }
    }

    public void pick(long tile) {
        brush.set(tile);
    }

    /** Puts the brush's tile on a cell, or takes it off if it is already there. */
    public void paint(Cell cell) {
        put(cell, draft.get().board().valueAt(cell) == brush.get() ? 0 : brush.get());
    }

    public void erase(Cell cell) {
        put(cell, 0);
    }

    public void select(Cell cell) {
        typed = "";
        cursor.set(cell);
    }

    public void moveCursor(Direction direction) {
        Cell next = cursor.get().next(direction);
        typed = "";
        if (draft.get().board().size().contains(next)) {
            cursor.set(next);
        }
    }

    /** Gives the cursor's cell the smallest tile that begins with the digits typed there: 1 is 16, and 10 is 1024. */
    public void type(int digit) {
        String digits = startingWith(typed + digit).isPresent() ? typed + digit : String.valueOf(digit);
        startingWith(digits).ifPresent(tile -> put(cursor.get(), tile));
        typed = digits.equals("0") ? "" : digits;
    }

    /** Takes the cursor's tile a step up or down the palette. */
    public void step(int steps) {
        int place = PALETTE.indexOf(draft.get().board().valueAt(cursor.get()));
        int next = (place < 0 ? PALETTE.size() : place) + steps;
        if (next >= 0 && next < PALETTE.size()) {
            put(cursor.get(), PALETTE.get(next));
        }
    }

    public boolean canUndo() {
        return version > 0;
    }

    public boolean canRedo() {
        return version + 1 < versions.size();
    }

    public void undo() {
        show(Math.max(0, version - 1));
    }

    public void redo() {
        show(Math.min(versions.size() - 1, version + 1));
    }

    private static Optional<Long> startingWith(String digits) {
        return PALETTE.stream()
                .filter(tile -> tile.toString().startsWith(digits))
                .findFirst();
    }

    public void put(Cell cell, long tile) {
        cursor.set(cell);
        change(setup -> setup.with(cell, tile));
    }

    private void show(int shown) {
        version = shown;
        typed = "";
        Size size = versions.get(version).board().size();
        Cell cell = cursor.get();
        cursor.set(new Cell(Math.min(cell.row(), size.rows() - 1), Math.min(cell.column(), size.columns() - 1)));
        draft.set(versions.get(version));
    }
}
