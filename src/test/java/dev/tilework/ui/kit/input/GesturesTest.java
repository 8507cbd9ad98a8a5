package dev.tilework.ui.kit.input;

import dev.tilework.Games;
import dev.tilework.ui.InWindow;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.junit.jupiter.api.Test;

class GesturesTest extends InWindow {
    @Test
    void aStrokeThatBeginsOnATileOutlivesItsMerge() {
        open(Games.from("0 0 0/2 2 0/0 0 0"));
        boardOnScreen();
        List<MouseEvent> released = new CopyOnWriteArrayList<>();
        act(() -> find("#board").addEventFilter(MouseEvent.MOUSE_RELEASED, released::add));

        robot.moveTo(centreOf("#board")).press(MouseButton.PRIMARY).moveBy(-40, 0);
        await(() -> shared.game.game().moves() == 1);
        boardOnScreen();
        robot.release(MouseButton.PRIMARY);

        await(() -> released.size() == 1);
    }
}
