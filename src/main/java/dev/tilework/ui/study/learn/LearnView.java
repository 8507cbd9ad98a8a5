package dev.tilework.ui.study.learn;

import dev.tilework.learn.Corner;
import dev.tilework.ui.kit.controls.DropDown;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Messages;
import java.util.Comparator;
import java.util.List;
import javafx.event.ActionEvent;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import org.jspecify.annotations.Nullable;

public final class LearnView implements Screen {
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

    private final LearnViewModel model;
    private final Parent root;
    private @Nullable Object lastOpened;

    public LearnView(LearnViewModel model, Messages messages) {
        this.model = model;
        root = Views.load(this, Parent.class, messages);
        corner.offer(List.of(Corner.values()), messages::name, model.corner(), model::choose, messages);
        Views.showWhen(puzzleNote, puzzleNote.textProperty().isNotEmpty());
        root.addEventHandler(ActionEvent.ACTION, opened -> lastOpened = opened.getTarget());
        model.cards().subscribe(this::draw);
    }

    private void draw(LearnViewModel.Cards cards) {
        boolean wereEmpty = lessons.getChildren().isEmpty();
        puzzles.show(cards.puzzles());
        puzzleNote.setText(cards.puzzleNote());
        lessons.show(cards.lessons());
        drills.show(cards.drills());
        if (wereEmpty || !root.isFocusWithin()) {
            firstFocus().requestFocus();
        }
    }

    @Override
    public Parent root() {
        return root;
    }

    /** Coming back, the player is where they left. */
    @Override
    public Node firstFocus() {
        List<CardGrid> grids = List.of(puzzles, lessons, drills);
        return grids.stream()
                .flatMap(grid -> grid.getChildren().stream())
                .max(Comparator.comparing(card -> card.equals(lastOpened)))
                .orElse(scroller);
    }

    @Override
    public void shown() {
        model.shown();
    }
}
