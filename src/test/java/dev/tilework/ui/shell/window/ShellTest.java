package dev.tilework.ui.shell.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Events;
import dev.tilework.Games;
import dev.tilework.format.journal.JournalText;
import dev.tilework.ui.InWindow;
import dev.tilework.ui.shell.navigation.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.event.Event;
import javafx.scene.control.Control;
import javafx.scene.control.ListView;
import javafx.scene.control.Slider;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import org.junit.jupiter.api.Test;

class ShellTest extends InWindow {
    @Test
    void pageDownTurnsAWholePage() {
        open(Games.played(1, 5));
        resize(360, 480);
        go(Page.HELP);
        double before = ask(() -> find(".form").localToScene(0, 0).getY());

        robot.type(KeyCode.PAGE_DOWN);
        layOut();

        assertThat(before - ask(() -> find(".form").localToScene(0, 0).getY())).isGreaterThan(300);
    }

    @Test
    void aDoubleClickDoesNotReachThePageThatItsFirstHalfOpened() {
        open(Games.played(1, 5));
        go(Page.LIBRARY);
        await(() -> !find("#watch").isDisabled());
        click("#watch");
        await(() -> find("#scrubber") != null);
        click("#back");
        await(() -> page() == Page.LIBRARY && !find("#delete").isDisabled());

        act(() -> List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED, MouseEvent.MOUSE_CLICKED)
                .forEach(type -> find("#delete").fireEvent(Events.mouse(type, 0, 0, 2))));

        assertThat(ask(() -> ((ListView<?>) find("#list")).getItems().size())).isEqualTo(1);
    }

    @Test
    void aBadPasteIsExplainedAndChangesNothing() {
        open(Games.played(1, 5));
        desktop.clipboard = "2 0/0 37";
        shortcut(KeyCode.V);
        await(() -> find(".dialog") != null);

        robot.type(KeyCode.A, KeyCode.S, KeyCode.ESCAPE);

        assertThat(ask(() -> find(".dialog"))).isNull();
        assertThat(ask(this::page)).isEqualTo(Page.PLAY);
        assertThat(game().moves()).isEqualTo(5);
    }

    @Test
    void aDroppedFileAndDroppedTextEachOpenInTheViewer() throws IOException {
        open(Games.played(1, 5));
        Path file = Files.writeString(folder.resolve("dropped.tilework"), JournalText.replay(Games.played(2, 30)));

        drop(DataFormat.FILES, List.of(file.toFile()));
        await(() -> find("#scrubber") instanceof Slider scrubber && scrubber.getMax() == 30);
        drop(DataFormat.PLAIN_TEXT, JournalText.replay(Games.played(2, 12)));
        await(() -> ((Slider) find("#scrubber")).getMax() == 12);

        assertThat(text("#moveNumber")).endsWith("of 12");
    }

    @Test
    void aTooltipNamesTheKeyThatTheKeymapHas() {
        open(Games.played(1, 5));

        robot.moveTo(centreOf("#undo"));

        await(() -> ((Control) find("#undo")).getTooltip() != null);
        assertThat(ask(() -> ((Control) find("#undo")).getTooltip().getText())).matches("Undo +\\((Ctrl|Cmd)\\+Z\\)");
    }

    /** The headless robot cannot drag from another program, so the event is made here. */
    private void drop(DataFormat format, Object content) {
        act(() -> {
            Dragboard board = com.sun.javafx.scene.input.DragboardHelper.createDragboard(
                    com.sun.javafx.tk.Toolkit.getToolkit().createLocalClipboard());
            board.setContent(Map.of(format, content));
            Event.fireEvent(
                    stage.getScene(),
                    new DragEvent(DragEvent.DRAG_DROPPED, board, 0, 0, 0, 0, TransferMode.COPY, null, null, null));
        });
    }
}
