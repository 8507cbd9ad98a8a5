package dev.tilework.ui.kit.board;

import static java.util.Objects.requireNonNull;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Tile;
import dev.tilework.twenty48.TileMove;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Group;

/** The tile nodes: at rest, exactly one on each cell that has a tile. */
final class TileLayer extends Group {
    private Map<Cell, TileNode> nodes = new HashMap<>();
    private final Deque<TileNode> spare = new ArrayDeque<>();
    private BoardGeometry geometry = BoardGeometry.fit(new Size(4, 4), 0, 0);
    private String family = "";

    TileLayer() {
        setManaged(false);
    }

    void arrange(BoardGeometry newGeometry, String newFamily) {
        geometry = newGeometry;
        family = newFamily;
    }

    BoardGeometry geometry() {
        return geometry;
    }

    TileNode at(Cell cell) {
        return requireNonNull(nodes.get(cell));
    }

    /** Makes the nodes show a board, from whatever state they are in. */
    void settle(Board board) {
        Map<Cell, TileNode> settled = new HashMap<>();
        for (Tile tile : board.tiles()) {
            TileNode node = nodes.remove(tile.cell());
            if (node == null) {
                node = spare.isEmpty() ? new TileNode() : spare.pop();
                getChildren().add(node);
            }
            node.rest(tile.cell(), tile.value(), geometry, family);
            settled.put(tile.cell(), node);
        }
        nodes.values().forEach(this::retire);
        nodes = settled;
    }

    /** Files each node under the cell that it has slid to, so that only merged tiles have to be drawn again. */
    void follow(List<TileMove> journeys) {
        Map<Cell, TileNode> arrived = new HashMap<>();
        for (TileMove journey : journeys) {
            TileNode node = nodes.remove(journey.from());
            if (node != null && arrived.putIfAbsent(journey.to(), node) != null) {
                retire(node);
            }
        }
        nodes.values().forEach(this::retire);
        nodes = arrived;
    }

    private void retire(TileNode node) {
        getChildren().remove(node);
        spare.push(node);
    }
}
