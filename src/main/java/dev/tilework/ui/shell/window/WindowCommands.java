package dev.tilework.ui.shell.window;

import dev.tilework.settings.Setting;
import dev.tilework.settings.Toggle;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.preferences.Preferences;
import dev.tilework.ui.library.transfer.Importer;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.notices.Notices;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.Dragboard;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;

/** Carries out the commands that belong to no page. */
public record WindowCommands(
        Stage stage,
        Navigator navigator,
        Notices notices,
        Supplier<Importer> importer,
        Preferences preferences,
        Runnable quit) {
    boolean perform(Command command) {
        switch (command) {
            case BACK -> navigator.back();
            case HELP -> navigator.open(Page.HELP);
            case NEW_GAME -> navigator.open(navigator.game() == Page.SNAKE ? Page.NEW_SNAKE : Page.NEW_GAME);
            case PASTE -> importer.get().paste();
            // A dialog that opened inside the key's handler would swallow the key's release.
            case OPEN -> Platform.runLater(importer.get()::chooseFile);
            case FULL_SCREEN -> stage.setFullScreen(!stage.isFullScreen());
            case MUTE -> preferences.set(Setting.SOUND, Toggle.of(!preferences.isOn(Setting.SOUND)));
            case QUIT -> quit.run();
            default -> {
                return false;
            }
        }
        return true;
    }

    void acceptDrops(Scene scene) {
        scene.setOnDragOver(drag -> {
            Dragboard dragged = drag.getDragboard();
            if (!notices.asking() && (dragged.hasFiles() || ClipboardPicture.isOn(dragged) || dragged.hasString())) {
                drag.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(drop -> {
            Dragboard dropped = drop.getDragboard();
            importer.get()
                    .take(
                            SystemDesktop.fileOn(dropped),
                            () -> ClipboardPicture.on(dropped),
                            () -> SystemDesktop.textOn(dropped));
            drop.setDropCompleted(true);
        });
    }
}
