package dev.tilework.ui.game.daily;

import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.FigureBox;
import dev.tilework.ui.kit.controls.PageHeader;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

public final class DailyView extends Screen {
    private static final int WEEK = 7;

    @FXML
    private PageHeader header;

    @FXML
    private BoardView board;

    @FXML
    private Label day;

    @FXML
    private Label score;

    @FXML
    private Label effort;

    @FXML
    private Label level;

    @FXML
    private FigureBox streak;

    @FXML
    private FigureBox longest;

    @FXML
    private FigureBox nextIn;

    @FXML
    private GridPane calendar;

    @FXML
    private ActionButton play;

    @FXML
    private ActionButton review;

    @FXML
    private ActionButton copy;

    public DailyView(DailyViewModel model, Messages messages) {
        super(messages);
        header.titleProperty().bind(model.title());
        model.hasResult().subscribe(has -> {
            Styles.toggle(play, Styles.ACCENT, !has);
            Styles.toggle(copy, Styles.ACCENT, has);
            (has ? copy : play).requestFocus();
        });
        model.board().subscribe(shown -> board.show(shown, messages));
        score.textProperty().bind(model.score());
        effort.textProperty().bind(model.effort());
        level.textProperty().bind(model.level());
        streak.figure().bind(model.streak());
        longest.figure().bind(model.longest());
        nextIn.figure().bind(model.nextIn());
        play.textProperty().bind(model.playButton());
        play.setOnAction(event -> model.play());
        review.setOnAction(event -> model.review());
        review.disableProperty().bind(model.hasResult().map(has -> !has));
        copy.disableProperty().bind(review.disableProperty());
        model.calendar().subscribe(this::drawCalendar);
        on(Command.COPY, model::copyResult);
        day.textProperty().bind(model.dayCaption());
    }

    private void drawCalendar(List<DailyViewModel.Day> days) {
        calendar.getChildren().clear();
        for (int index = 0; index < days.size(); index++) {
            DailyViewModel.Day past = days.get(index);
            Label date = Views.label(String.valueOf(past.date().getDayOfMonth()), Styles.CAPTION);
            Label tile = Views.label(past.tile() == 0 ? "" : String.valueOf(past.tile()), Styles.RUNG);
            Styles.toggle(tile, Styles.tile(Math.max(2, past.tile())), past.tile() > 0);
            VBox cell = Styles.styled(new VBox(date, tile), Styles.DAY);
            Styles.toggle(cell, Styles.TODAY, past.today());
            GridPane.setHgrow(cell, Priority.ALWAYS);
            calendar.add(cell, index % WEEK, index / WEEK);
        }
    }

    @Override
    public Node firstFocus() {
        return copy.isDisabled() ? play : copy;
    }
}
