package dev.tilework.ui.study.review;

import dev.tilework.settings.AnimationSpeed;
import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.Bars;
import dev.tilework.ui.kit.controls.PageHeader;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.input.GestureInput;
import dev.tilework.ui.kit.input.Steering;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.study.advice.AdviceText;
import java.util.List;
import java.util.function.Supplier;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;

public final class TurningPointView implements Screen {
    @FXML
    private PageHeader header;

    @FXML
    private Label place;

    @FXML
    private BoardView board;

    @FXML
    private Label headline;

    @FXML
    private Label explanation;

    @FXML
    private Node odds;

    @FXML
    private Label caption;

    @FXML
    private Bars bars;

    @FXML
    private Node answers;

    @FXML
    private ActionButton showHow;

    @FXML
    private ActionButton practise;

    @FXML
    private ActionButton confirm;

    private final TurningPointViewModel model;
    private final Messages messages;
    private final Parent root;

    public TurningPointView(
            TurningPointViewModel model, GestureInput gestures, Supplier<AnimationSpeed> speed, Messages messages) {
        this.model = model;
        this.messages = messages;
        root = Views.load(this, Parent.class, messages);
        header.titleProperty().bind(model.title());
        place.textProperty().bind(model.place());
        confirm.textProperty().bind(model.confirmButton());
        board.follow(model.board(), speed, messages);
        showHow.setOnAction(event -> model.showHow());
        practise.setOnAction(event -> model.practise());
        model.quiz().subscribe(quiz -> quiz.ifPresent(this::draw));
        gestures.onStroke(root, model::answer);
    }

    private void draw(Quiz quiz) {
        AdviceText words = new AdviceText(messages);
        headline.setText(quiz.headline(messages));
        Styles.choose(headline, Styles.GRADE, quiz.headlineClass());
        explanation.setText(quiz.explanation(messages));
        caption.setText(words.caption(quiz.point().verdict().advice()));
        bars.show(words.bars(quiz.point().verdict().advice()));
        List.of(showHow, practise).forEach(node -> node.setVisible(quiz.revealed()));
        odds.setVisible(quiz.revealed() && quiz.demonstrating().isEmpty());
        answers.setVisible(!quiz.revealed());
        Styles.toggle(confirm, Styles.ACCENT, quiz.revealed());
        board.mark(quiz.marks(messages));
        board.announce(headline.getText() + " " + explanation.getText());
    }

    @Override
    public Parent root() {
        return root;
    }

    @Override
    public Node firstFocus() {
        return board;
    }

    @Override
    public boolean isSteered() {
        return true;
    }

    @Override
    public void shown() {
        model.shown();
        model.quiz().getValue().ifPresent(this::draw);
    }

    @Override
    public void hidden() {
        model.hidden();
    }

    @Override
    public boolean steer(Steering steering) {
        if (!steering.repeat()) {
            model.answer(steering.direction());
        }
        return true;
    }

    @Override
    public boolean perform(Command command) {
        if (command == Command.CONFIRM) {
            model.confirm();
        }
        return command == Command.CONFIRM;
    }
}
