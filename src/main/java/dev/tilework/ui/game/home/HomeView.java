package dev.tilework.ui.game.home;

import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.board.Thumbnail;
import dev.tilework.ui.kit.board.TileLabel;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.shell.navigation.Route;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;

public final class HomeView extends Screen {
    @FXML
    private CardSpread spread;

    @FXML
    private Node largePicture;

    @FXML
    private BoardView largeBoard;

    @FXML
    private Label largeGoal;

    @FXML
    private Node smallPicture;

    @FXML
    private Thumbnail board;

    @FXML
    private Label goal;

    @FXML
    private Label current;

    @FXML
    private ActionButton resume;

    @FXML
    private Label learnTile;

    @FXML
    private Label nextStep;

    @FXML
    private Label puzzles;

    @FXML
    private ActionButton learn;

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
    private Label snakeBest;

    @FXML
    private ActionButton playSnake;

    @FXML
    private ActionButton practice;

    @FXML
    private ActionButton library;

    @FXML
    private ActionButton statistics;

    @FXML
    private ActionButton settings;

    public HomeView(HomeViewModel model, Messages messages) {
        super(messages);
        Map.of(
                        learn,
                        Page.LEARN,
                        practice,
                        new Route.Practice(Optional.empty()),
                        library,
                        Page.LIBRARY,
                        statistics,
                        Page.STATISTICS,
                        settings,
                        Page.SETTINGS)
                .forEach((button, page) -> button.setOnAction(event -> model.open(page)));
        resume.setOnAction(event -> model.playRegular());
        daily.setOnAction(event -> model.daily());
        playSnake.setOnAction(event -> model.playSnake());
        List<ActionButton> buttons = List.of(resume, learn, daily, playSnake);
        for (int card = 0; card < buttons.size(); card++) {
            ActionButton button = buttons.get(card);
            spread.getChildren().get(card).setOnMouseClicked(event -> button.fire());
        }
        Views.showWhen(largePicture, spread.sideBySide());
        Views.showWhen(smallPicture, spread.sideBySide().not());
        model.cards().subscribe(this::draw);
        model.learning().subscribe(learning -> learning.ifPresent(this::drawLearning));
    }

    private void draw(HomeViewModel.Cards cards) {
        cards.board().ifPresent(position -> {
            board.show(position);
            largeBoard.show(position, messages);
        });
        List.of(board, largeBoard)
                .forEach(picture -> picture.setVisible(cards.board().isPresent()));
        for (Label emblem : List.of(goal, largeGoal)) {
            emblem.setVisible(cards.board().isEmpty());
            drawTile(emblem, cards.goal());
        }
        current.setText(cards.tiles());
        resume.setText(cards.tilesButton());
        month.setText(cards.month());
        day.setText(cards.day());
        dailyTitle.setText(cards.daily());
        streak.setText(cards.streak());
        daily.setText(cards.dailyButton());
        snakeBest.setText(cards.snake());
        playSnake.setText(cards.snakeButton());
        ActionButton wayBack = switch (cards.underneath()) {
            case TILES -> resume;
            case DAILY -> daily;
            case SNAKE -> playSnake;
        };
        focusOn(wayBack);
        List.of(resume, daily, playSnake)
                .forEach(button -> Styles.toggle(button, Styles.ACCENT, button.equals(wayBack)));
    }

    private void drawLearning(HomeViewModel.Learning learning) {
        drawTile(learnTile, learning.tile());
        nextStep.setText(learning.next());
        puzzles.setText(learning.due());
        Views.show(puzzles, !learning.due().isEmpty());
    }

    private static void drawTile(Label emblem, long tile) {
        emblem.setText(TileLabel.brief(tile));
        emblem.getStyleClass().setAll("label", "emblem", Styles.tile(tile));
    }
}
