package dev.tilework.ui.study.practice;

import dev.tilework.ui.kit.controls.Bars;
import dev.tilework.ui.kit.controls.FigureBox;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.study.advice.AdviceText;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The coach's panel, on the practice board and in an endgame. */
final class ReadoutView {
    @FXML
    private HBox topLine;

    @FXML
    private Label headline;

    @FXML
    private Label note;

    @FXML
    private Label caption;

    @FXML
    private Bars across;

    @FXML
    private Bars upAndDown;

    @FXML
    private HBox figures;

    private final Parent root;

    ReadoutView(ObservableValue<Readout> readout, Messages messages) {
        root = Views.load(this, Parent.class, messages);
        readout.subscribe(this::draw);
    }

    Parent root() {
        return root;
    }

    /** Puts a node at the end of the headline's line, where its coming and going moves nothing else. */
    void besideHeadline(Node node) {
        topLine.getChildren().add(node);
    }

    private void draw(Readout shown) {
        headline.setText(shown.headline().text());
        Styles.choose(
                headline, Styles.GRADE, AdviceText.gradeClass(shown.headline().tone()));
        note.setText(shown.note());
        caption.setText(shown.caption());
        across.show(shown.bars().subList(0, 2));
        upAndDown.show(shown.bars().subList(2, 4));
        for (int index = 0; index < shown.figures().size(); index++) {
            FigureBox box = (FigureBox) figures.getChildren().get(index);
            box.setCaption(shown.figures().get(index).caption());
            box.figure().set(shown.figures().get(index).value());
        }
    }
}
