package dev.tilework.coach.exact;

import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.PackedBoard;
import dev.tilework.grid.Direction;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** The values that one solve found. */
final class Table {
    /** The section that says what the table is of: its last sum, whether it is a main table, and its subgame's name. */
    static final int HEAD = 0;

    private final Subgame subgame;
    private final Sections sections;
    private final int lastSum;
    private final boolean main;
    private final BoardOrder order;

    /** @throws IOException if the sections are damaged, belong to another subgame, or were solved with a cut-off */
    Table(Subgame subgame, Sections sections) throws IOException {
        ByteBuffer head;
        try (Sections.Reader reader = sections.open()) {
            head = reader.read(HEAD, 0, sections.length(HEAD));
        }
        this.subgame = subgame;
        this.sections = sections;
        lastSum = head.getInt();
        main = head.get() != 0;
        if (!head.equals(StandardCharsets.US_ASCII.encode(subgame.name()))) {
            throw new IOException("Not a table of " + subgame.name());
        }
        TableFile.require(lastSum >= subgame.lastSum(0));
        order = new BoardOrder(subgame, lastSum);
    }

    static ByteBuffer head(Plan plan) {
        ByteBuffer name = StandardCharsets.US_ASCII.encode(plan.subgame().name());
        return ByteBuffer.allocate(Integer.BYTES + Byte.BYTES + name.remaining())
                .putInt(plan.lastSum())
                .put((byte) (plan.isMain() ? 1 : 0))
                .put(name)
                .flip();
    }

    static int keysOf(int sum) {
        return sum + 1;
    }

    static int valuesOf(int sum) {
        return sum + 2;
    }

    boolean isMain() {
        return main;
    }

    /**
     * Returns the value of every move that the subgame allows, or nothing if the table lacks any of them.
     *
     * @throws IOException if the table is damaged
     */
    Optional<Map<Direction, Double>> values(ExactPosition position, PackedBoard moves) throws IOException {
        try (Sections.Reader reader = sections.open()) {
            return values(position, moves, reader);
        }
    }

    private Optional<Map<Direction, Double>> values(ExactPosition position, PackedBoard moves, Sections.Reader reader)
            throws IOException {
        Map<Direction, Double> values = new EnumMap<>(Direction.class);
        for (Direction direction : Directions.ALL) {
            int way = position.way(direction);
            long next = subgame.next(moves, position.board(), way);
            if (next != Subgame.NO_MOVE) {
                OptionalDouble rest =
                        next == Subgame.END ? OptionalDouble.of(0) : valueOf(next, position.sum(), reader);
                if (rest.isEmpty()) {
                    return Optional.empty();
                }
                values.put(direction, subgame.gain(moves, position.board(), way, next) + rest.getAsDouble());
            }
        }
        return Optional.of(values);
    }

    private OptionalDouble valueOf(long slid, int sum, Sections.Reader reader) throws IOException {
        return sum < lastSum && sections.length(keysOf(sum)) > 0
                ? LayerFormat.find(reader, sum, order.rank(slid, sum))
                : OptionalDouble.empty();
    }
}
