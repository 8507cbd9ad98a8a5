package dev.tilework.ui.kit.controls;

import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.tasks.Reel;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import javafx.beans.DefaultProperty;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The controls of a replay of either game: a scrubber, and under it the buttons. Its own children join those. */
@DefaultProperty("extras")
public final class ReplayBar extends VBox {
    private final Slider scrubber = new Slider();
    private final StackPane track = Styles.styled(new StackPane(scrubber), "scrubbing");
    private final ActionButton previous = button("previous", "back", Command.LEFT);
    private final ActionButton play = button("play", "play", Command.PAUSE);
    private final ActionButton next = button("next", "forward", Command.RIGHT);
    private final ActionButton speed = Styles.styled(new ActionButton(), "square");
    private final HBox extras = Styles.styled(new HBox(), "toolbar", "extras");

    public ReplayBar() {
        getStyleClass().add("replay-bar");
        scrubber.setId("scrubber");
        HBox.setHgrow(extras, Priority.ALWAYS);
        getChildren().addAll(track, Styles.styled(new HBox(previous, play, next, speed, extras), "toolbar"));
    }

    public ObservableList<Node> getExtras() {
        return extras.getChildren();
    }

    public Slider scrubber() {
        return scrubber;
    }

    /** Makes the scrubber run over a graph, in place of a track. */
    public void over(Graph graph) {
        track.getChildren().add(0, graph);
        Styles.styled(track, "over-graph");
    }

    public void control(Reel reel, Messages messages) {
        previous.tipProperty().bind(messages.text("previousMove"));
        play.tipProperty().bind(messages.text("playOrPause"));
        next.tipProperty().bind(messages.text("nextMove"));
        speed.tipProperty().bind(messages.text("speed"));
        scrubber.accessibleTextProperty().bind(messages.text("position"));
        speed.textProperty().bind(reel.speed().map(times -> times + "×"));
        speed.setOnAction(event -> reel.changeSpeed());
        reel.playing().subscribe(playing -> play.setIcon(playing ? "pause" : "play"));
        scrubber.maxProperty().bind(reel.length());
        reel.cursor().subscribe(moves -> {
            if (Math.round(scrubber.getValue()) != moves.intValue()) {
                scrubber.setValue(moves.doubleValue());
            }
        });
        scrubber.valueProperty().subscribe((before, value) -> {
            int moves = Math.round(value.floatValue());
            if (moves != reel.cursor().get()) {
                reel.seek(moves);
            }
        });
    }

    private static ActionButton button(String id, String icon, Command command) {
        ActionButton button = new ActionButton();
        button.setId(id);
        button.setIcon(icon);
        button.setCommand(command);
        return button;
    }
}
