package dev.tilework.ui.kit.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.grid.Direction;
import dev.tilework.ui.InWindow;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.junit.jupiter.api.Test;

class GesturesTest extends InWindow {
    @Test
    void aStrokeThatBeginsOnATileHasATargetThatOutlivesTheMerge() {
        open(Games.from("0 0 0/2 2 0/0 0 0"));
        boardOnScreen();
        List<Node> targets = new CopyOnWriteArrayList<>();
        act(() -> find("#board")
                .addEventFilter(MouseEvent.MOUSE_PRESSED, press -> targets.add((Node) press.getTarget())));
        robot.moveTo(centreOf("#board")).clickOn(MouseButton.PRIMARY);
        await(() -> !targets.isEmpty());

        AtomicBoolean left = new AtomicBoolean();
        act(() -> {
            targets.get(0).sceneProperty().subscribe(() -> left.set(true));
            shared.game.move(Direction.LEFT, 0);
        });

        assertThat(boardOnScreen().topTile()).isEqualTo(4);
        assertThat(left).as("a gesture ends when its node leaves the scene").isFalse();
    }
}
