package dev.tilework.ui.study.learn;

import dev.tilework.coach.level.Corner;
import dev.tilework.ui.kit.controls.DropDown;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Messages;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;

public final class LearnView extends Screen {
    @FXML
    private ScrollPane scroller;

    @FXML
    private CardGrid puzzles;

    @FXML
    private Label puzzleNote;

    @FXML
    private CardGrid lessons;

    @FXML
    private CardGrid drills;

    @FXML
    private DropDown corner;

    public LearnView(LearnViewModel model, Messages messages) {
        super(messages);
        corner.offer(List.of(Corner.values()), messages::name, model.corner(), model::choose, messages);
        Views.showWhen(puzzleNote, puzzleNote.textProperty().isNotEmpty());
        focusOn(scroller);
        model.cards().subscribe(this::draw);
    }

    private void draw(LearnViewModel.Cards cards) {
        boolean wereEmpty = lessons.getChildren().isEmpty();
        puzzles.show(cards.puzzles());
        puzzleNote.setText(cards.puzzleNote());
        lessons.show(cards.lessons());
        drills.show(cards.drills());
        focusOn((cards.puzzles().isEmpty() ? lessons : puzzles)
                .getChildren().stream().findFirst().orElse(scroller));
        if (wereEmpty || !root().isFocusWithin()) {
            firstFocus().requestFocus();
        }
    }
}
