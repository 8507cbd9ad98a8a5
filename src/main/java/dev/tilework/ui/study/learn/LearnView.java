package dev.tilework.ui.study.learn;

import static java.util.Objects.requireNonNull;

import dev.tilework.coach.level.Corner;
import dev.tilework.learn.Stage;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.DropDown;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.study.board.LevelCard;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

public final class LearnView extends Screen {
    @FXML
    private DropDown corner;

    @FXML
    private LevelCard level;

    @FXML
    private VBox stages;

    @FXML
    private ActionButton mistakes;

    @FXML
    private ActionButton endgames;

    private final Map<Stage, StageRow> rows = new EnumMap<>(Stage.class);
    private Optional<Node> suggested = Optional.empty();

    public LearnView(LearnViewModel model, Messages messages) {
        super(messages);
        for (Stage stage : Stage.values()) {
            rows.put(stage, new StageRow(stage, () -> model.open(stage), model::proceed));
        }
        stages.getChildren().addAll(rows.values());
        corner.offer(List.of(Corner.values()), messages::name, model.corner(), model::choose, messages);
        mistakes.setOnAction(event -> model.retryMistakes());
        endgames.setOnAction(event -> model.openEndgames());
        follow(model.form(), form -> level.show(form, messages));
        follow(model.overview(), this::draw);
    }

    private void draw(LearnViewModel.Overview overview) {
        mistakes.setText(overview.mistakes());
        mistakes.setDisable(!overview.mistakesDue());
        Styles.toggle(endgames, Styles.ACCENT, overview.onlyEndgamesAreLeft());
        stages.setVisible(!overview.stops().isEmpty());
        Optional<Node> next = overview.onlyEndgamesAreLeft() ? Optional.of(endgames) : Optional.empty();
        for (LearnViewModel.Stop stop : overview.stops()) {
            StageRow row = requireNonNull(rows.get(stop.stage()));
            row.show(stop, messages);
            next = stop.current() ? Optional.of(row.proceedButton()) : next;
        }
        next.ifPresent(this::focusOn);
        if (!next.equals(suggested) || !root().isFocusWithin()) {
            next.ifPresent(Node::requestFocus);
        }
        suggested = next;
    }
}
