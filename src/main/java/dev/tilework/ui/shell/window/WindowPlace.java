package dev.tilework.ui.shell.window;

import dev.tilework.settings.Placement;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Timekeeper;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.paint.Paint;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Opens the window where it was left, though never off screen, and remembers where it goes. */
public final class WindowPlace {
    private static final int MIN_WIDTH = 360;
    private static final int MIN_HEIGHT = 480;

    private static final long OPENING_MILLIS = 600;
    private static final long RESTORING_MILLIS = 80;
    private static final long SETTLE_MILLIS = 400;

    private final Stage stage;
    private final ObjectProperty<Placement> kept;
    private final Timekeeper time;
    private final LatestRequest settling = new LatestRequest();

    /** Where the window was when it last had a size of its own. */
    private Placement normal;

    private WindowPlace(Stage stage, ObjectProperty<Placement> kept, Timekeeper time) {
        this.stage = stage;
        this.kept = kept;
        this.time = time;
        normal = kept.get();
    }

    public static Scene sceneFor(Stage stage, Parent root, ObjectProperty<Placement> kept, Timekeeper time) {
        Placement saved = kept.get();
        List<Placement> screens = screens();
        Placement wanted = saved.width() <= 0
                ? Placement.centredOn(screens.get(0))
                : new Placement(
                        saved.x(),
                        saved.y(),
                        Math.max(MIN_WIDTH, saved.width()),
                        Math.max(MIN_HEIGHT, saved.height()),
                        saved.maximised());
        Placement place = wanted.onOneOf(screens);
        Scene scene = new Scene(root, place.width(), place.height());
        put(stage, place);
        stage.setMaximized(place.maximised());
        // JavaFX 21 on GTK shrinks a new window to 200x200 (JDK-8316423) unless its minimum holds it open meanwhile.
        stage.setMinWidth(place.width());
        stage.setMinHeight(place.height());
        stage.addEventHandler(
                WindowEvent.WINDOW_SHOWN,
                shown -> time.after(OPENING_MILLIS, () -> {
                    stage.setMinWidth(MIN_WIDTH);
                    stage.setMinHeight(MIN_HEIGHT);
                }));
        WindowPlace keeper = new WindowPlace(stage, kept, time);
        keeper.normal = place;
        keeper.watch();
        keeper.repaintWhenRestored(scene);
        keeper.returnWhenUnmaximised();
        return scene;
    }

    /** The primary screen comes first. */
    private static List<Placement> screens() {
        List<Placement> screens = new ArrayList<>(List.of(usable(javafx.stage.Screen.getPrimary())));
        javafx.stage.Screen.getScreens().forEach(screen -> screens.add(usable(screen)));
        return screens;
    }

    private static Placement usable(javafx.stage.Screen screen) {
        Rectangle2D area = screen.getVisualBounds();
        return new Placement(
                (int) area.getMinX(), (int) area.getMinY(), (int) area.getWidth(), (int) area.getHeight(), false);
    }

    /** Saving waits for the window to settle, since it grows before it says that it is maximised. */
    private void watch() {
        Stream.<ObservableValue<?>>of(
                        stage.xProperty(),
                        stage.yProperty(),
                        stage.widthProperty(),
                        stage.heightProperty(),
                        stage.maximizedProperty())
                .forEach(property -> property.subscribe((before, value) -> changed()));
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> save());
    }

    /** The system may have no other size to go back to, or may have taken the maximised one for it. */
    private void returnWhenUnmaximised() {
        stage.maximizedProperty()
                .subscribe((before, maximised) -> time.after(RESTORING_MILLIS, () -> {
                    if (isInNormalState() && current().fillsOneOf(screens())) {
                        put(stage, normal);
                    }
                }));
    }

    private boolean isInNormalState() {
        return stage.isShowing() && !stage.isMaximized() && !stage.isFullScreen() && !stage.isIconified();
    }

    private Placement current() {
        return new Placement(
                (int) stage.getX(), (int) stage.getY(), (int) stage.getWidth(), (int) stage.getHeight(), false);
    }

    /** Without a compositor JavaFX leaves a restored window blank until something changes; a new fill is such a change. */
    private void repaintWhenRestored(Scene scene) {
        stage.iconifiedProperty()
                .subscribe((before, iconified) -> time.after(RESTORING_MILLIS, () -> {
                    Paint fill = scene.getFill();
                    scene.setFill(null);
                    scene.setFill(fill);
                }));
    }

    private static void put(Stage stage, Placement place) {
        stage.setX(place.x());
        stage.setY(place.y());
        stage.setWidth(place.width());
        stage.setHeight(place.height());
    }

    private void changed() {
        time.after(SETTLE_MILLIS, settling.next().guard(this::save));
    }

    private void save() {
        if (!stage.isShowing() || stage.isFullScreen() || stage.isIconified()) {
            return;
        }
        if (isInNormalState() && !current().fillsOneOf(screens())) {
            normal = current();
        }
        kept.set(new Placement(normal.x(), normal.y(), normal.width(), normal.height(), stage.isMaximized()));
    }
}
