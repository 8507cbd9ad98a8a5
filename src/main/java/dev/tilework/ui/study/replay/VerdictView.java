package dev.tilework.ui.study.replay;

import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.Bars;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.study.analysis.Analysis;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;

/** The panel beside the viewer's board. */
final class VerdictView {
    @FXML
    private Label headline;

    @FXML
    private Label explanation;

    @FXML
    private Label caption;

    @FXML
    private Bars bars;

    @FXML
    private ActionButton playFromHere;

    @FXML
    private ActionButton analyse;

    @FXML
    private ActionButton cancel;

    @FXML
    private Node mistakes;

    @FXML
    private ActionButton previousMistake;

    @FXML
    private ActionButton nextMistake;

    private final ReplayViewModel model;
    private final ObservableValue<VerdictViewModel.Panel> panel;
    private final Parent root;

    VerdictView(ReplayViewModel model, Messages messages) {
        this.model = model;
        panel = new VerdictViewModel(model, messages).panel();
        root = Views.load(this, Parent.class, messages);
        playFromHere.setOnAction(event -> model.practise());
        analyse.setOnAction(event -> model.analyst().start());
        cancel.setOnAction(event -> model.analyst().cancel());
        ObservableValue<Analysis> analysis = model.analyst().analysis();
        Views.showWhen(analyse, analysis.map(Analysis.NotStarted.class::isInstance));
        Views.showWhen(cancel, analysis.map(Analysis.Running.class::isInstance));
        Views.showWhen(mistakes, analysis.map(Analysis.Done.class::isInstance));
        panel.addListener(changed -> draw());
        draw();
    }

    Parent root() {
        return root;
    }

    private void draw() {
        VerdictViewModel.Panel shown = panel.getValue();
        headline.setText(shown.headline());
        Styles.choose(headline, Styles.GRADE, shown.headlineClass());
        explanation.setText(shown.explanation());
        caption.setText(shown.caption());
        bars.show(shown.bars());
        playFromHere.setDisable(model.playback().history().getValue().current().over());
        previousMistake.setDisable(model.previousMistake().isEmpty());
        nextMistake.setDisable(model.nextMistake().isEmpty());
    }
}
