package dev.tilework.ui.shell;

import dev.tilework.settings.Setting;
import dev.tilework.ui.controls.CommandEvent;
import dev.tilework.ui.controls.Screen;
import dev.tilework.ui.game.Launcher;
import dev.tilework.ui.input.Command;
import dev.tilework.ui.navigation.Navigator;
import dev.tilework.ui.navigation.Page;
import dev.tilework.ui.state.Services;
import dev.tilework.ui.theme.Look;
import dev.tilework.ui.transfer.Importer;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** Puts the current page in a window, and carries out the commands that belong to no page. */
public final class Shell {
    private final Stage stage;
    private final Services services;
    private final Importer importer;
    private final Screens screens;
    private final StackPane host = new StackPane();
    private final Scene scene;
    private Screen screen;

    public Shell(Stage stage, Services services, Launcher launcher) {
        this.stage = stage;
        this.services = services;
        importer = new Importer(services, launcher);
        screens = new Screens(services, launcher);
        screen = screens.get(services.navigator().page().get());
        scene = WindowPlace.sceneFor(stage, new Overlays(host, services, this::takeFocus), services);
        Look.apply(scene, services.preferences().property(Setting.THEME));
        new KeyRouter(scene, services, () -> screen, this::perform).listen();
        new FocusKeeper(
                        scene,
                        () -> services.navigator().page().get().isGame()
                                && !services.notices().asking(),
                        this::takeFocus)
                .listen();
        Scrolling.listenTo(scene);
        new ClickGuard().listenTo(scene);
        scene.addEventHandler(CommandEvent.ANY, event -> perform(event.command()));
        acceptDrops();
        present();
        services.navigator().page().subscribe((before, page) -> {
            screen.hidden();
            services.notices().remark().set(Optional.empty());
            screen = screens.get(page);
            present();
        });
        stage.focusedProperty().subscribe((before, focused) -> reportAttention());
        stage.iconifiedProperty().subscribe((before, iconified) -> reportAttention());
        services.notices().question().subscribe((before, question) -> reportAttention());
        stage.setFullScreenExitHint("");
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setTitle("Tilework");
        stage.setScene(scene);
    }

    private void present() {
        host.getChildren().setAll(screen.root());
        screen.shown();
        if (stage.isShowing()) {
            // What lies in a scroll pane joins the scene, and can take the focus, only once it is styled.
            scene.getRoot().applyCss();
        }
        takeFocus();
        // A window that is still opening is about to get the focus.
        screen.attended(!stage.isShowing() || attended());
    }

    private void takeFocus() {
        if (!services.notices().asking()) {
            screen.firstFocus().requestFocus();
        }
    }

    private void reportAttention() {
        screen.attended(attended());
    }

    private boolean attended() {
        return stage.isFocused() && !stage.isIconified() && !services.notices().asking();
    }

    private boolean perform(Command command) {
        if (!services.notices().asking() && screen.perform(command)) {
            return true;
        }
        Navigator navigator = services.navigator();
        switch (command) {
            case BACK -> navigator.back();
            case HELP -> navigator.open(Page.HELP);
            case NEW_GAME -> navigator.open(navigator.game() == Page.SNAKE ? Page.NEW_SNAKE : Page.NEW_GAME);
            case PASTE -> importer.paste();
            // A dialog that opened inside the key's handler would swallow the key's release.
            case OPEN -> Platform.runLater(importer::chooseFile);
            case FULL_SCREEN -> stage.setFullScreen(!stage.isFullScreen());
            case QUIT -> stage.close();
            default -> {
                return false;
            }
        }
        return true;
    }

    private void acceptDrops() {
        scene.setOnDragOver(drag -> {
            if (!services.notices().asking()
                    && (drag.getDragboard().hasFiles() || drag.getDragboard().hasString())) {
                drag.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(drop -> {
            SystemDesktop.fileOn(drop.getDragboard())
                    .ifPresentOrElse(
                            importer::open,
                            () -> Optional.ofNullable(drop.getDragboard().getString())
                                    .ifPresent(importer::read));
            drop.setDropCompleted(true);
        });
    }
}
