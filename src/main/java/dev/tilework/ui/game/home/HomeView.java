package dev.tilework.ui.game.home;

import dev.tilework.snake.SnakeOptions;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.kit.board.Thumbnail;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.CommandEvent;
import dev.tilework.ui.kit.controls.DropDown;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.shell.notices.Action;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.event.Event;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.stage.Stage;

public final class HomeView extends Screen {
    @FXML
    private DropDown more;

    @FXML
    private Thumbnail board;

    @FXML
    private Label current;

    @FXML
    private ActionButton resume;

    @FXML
    private Label month;

    @FXML
    private Label day;

    @FXML
    private Label dailyTitle;

    @FXML
    private Label streak;

    @FXML
    private ActionButton daily;

    @FXML
    private Node snakeCard;

    @FXML
    private ActionButton moreSnake;

    @FXML
    private ActionButton briskSnake;

    @FXML
    private ActionButton classicSnake;

    @FXML
    private ActionButton resumeSnake;

    @FXML
    private ActionButton learn;

    @FXML
    private Label puzzles;

    @FXML
    private ActionButton practice;

    @FXML
    private ActionButton newGame;

    @FXML
    private ActionButton library;

    @FXML
    private ActionButton statistics;

    @FXML
    private ActionButton settings;

    private final HomeViewModel model;

    public HomeView(HomeViewModel model, Consumer<Board> copy, Messages messages) {
        super(messages);
        this.model = model;

        Map.of(
                        moreSnake,
                        Page.NEW_SNAKE,
                        resumeSnake,
                        Page.SNAKE,
                        newGame,
                        Page.NEW_GAME,
                        library,
                        Page.LIBRARY,
                        statistics,
                        Page.STATISTICS,
                        settings,
                        Page.SETTINGS,
                        learn,
                        Page.LEARN,
                        practice,
                        new Route.Practice(Optional.empty()))
                .forEach((button, page) -> button.setOnAction(event -> model.open(page)));
        resume.setOnAction(event -> model.playRegular());
        model.cards().subscribe(this::draw);
        daily.setOnAction(event -> model.daily());
        briskSnake.setOnAction(event -> model.startSnake(SnakeOptions.BRISK));
        classicSnake.setOnAction(event -> model.startSnake(SnakeOptions.CLASSIC));
        resume.getParent().setOnMouseClicked(event -> resume.fire());
        daily.getParent().setOnMouseClicked(event -> daily.fire());
        snakeCard.setOnMouseClicked(event -> (resumeSnake.isVisible() ? resumeSnake : briskSnake).fire());
        puzzles.textProperty().bind(model.learning());
        more.offer(this::moreActions);
        on(Command.COPY, () -> copy.accept(model.position()));
    }

    private List<Action> moreActions() {
        Scene scene = root().getScene();
        Consumer<Command> send = command -> Event.fireEvent(scene, new CommandEvent(command));
        Function<Command, Action> plain = command -> new Action(messages.name(command), () -> send.accept(command));
        boolean fullScreen = ((Stage) scene.getWindow()).isFullScreen();
        return List.of(
                new Action(messages.name(Command.AUTOPLAY), () -> {
                    model.open(Page.PLAY);
                    send.accept(Command.AUTOPLAY);
                }),
                plain.apply(Command.COPY),
                plain.apply(Command.PASTE),
                plain.apply(Command.OPEN),
                fullScreen
                        ? new Action(messages.get("leaveFullScreen"), () -> send.accept(Command.FULL_SCREEN))
                        : plain.apply(Command.FULL_SCREEN),
                plain.apply(Command.QUIT));
    }

    private void draw(HomeViewModel.Cards cards) {
        board.show(cards.board());
        current.setText(cards.tiles());
        resume.setText(cards.tilesButton());
        month.setText(cards.month());
        day.setText(cards.day());
        dailyTitle.setText(cards.daily());
        streak.setText(cards.streak());
        daily.setText(cards.dailyButton());
        Views.show(resumeSnake, cards.snakeUnderWay());
        Views.show(briskSnake, !cards.snakeUnderWay());
        Views.show(classicSnake, !cards.snakeUnderWay());
        ActionButton snake = cards.snakeUnderWay() ? resumeSnake : briskSnake;
        ActionButton wayBack = switch (cards.underneath()) {
            case TILES -> resume;
            case DAILY -> daily;
            case SNAKE -> snake;
        };
        focusOn(wayBack);
        List.of(resume, daily, resumeSnake, briskSnake)
                .forEach(button -> Styles.toggle(button, Styles.ACCENT, button.equals(wayBack)));
    }
}
