package dev.tilework.ui.library.games;

import dev.tilework.history.Summary;
import dev.tilework.ui.kit.board.BoardView;
import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.DropDown;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.input.Command;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;

public final class LibraryView extends Screen {
    private static final int ROWS_ABOVE = 3;
    private static final double WIDE = 1.25;

    @FXML
    private Label count;

    @FXML
    private DropDown filter;

    @FXML
    private DropDown order;

    @FXML
    private ListView<Summary> list;

    @FXML
    private Label placeholder;

    @FXML
    private ActionButton delete;

    @FXML
    private ActionButton undelete;

    @FXML
    private ActionButton export;

    @FXML
    private ActionButton watch;

    @FXML
    private ActionButton review;

    @FXML
    private ActionButton resume;

    @FXML
    private Node preview;

    @FXML
    private BoardView lastBoard;

    @FXML
    private Label previewTitle;

    @FXML
    private Label previewFacts;

    private final LibraryViewModel model;

    public LibraryView(LibraryViewModel model, PreviewViewModel previewed, Messages messages) {
        super(messages);
        this.model = model;
        filter.offer(model.filters(), model::nameOf, model.filter(), model::show, messages);
        order.offer(List.of(Order.values()), messages::name, model.order(), model::sort, messages);
        list.setItems(model.games());
        list.setCellFactory(view -> cell());
        list.getSelectionModel()
                .selectedItemProperty()
                .subscribe(game -> Optional.ofNullable(game).ifPresent(model::select));
        model.selected().subscribe(this::showSelection);
        model.games()
                .subscribe(() ->
                        Platform.runLater(() -> showSelection(model.selected().getValue())));
        count.textProperty().bind(model.count());
        placeholder.textProperty().bind(model.placeholder());
        undelete.visibleProperty().bind(model.canUndelete());
        export.setOnAction(event -> model.export());
        watch.setOnAction(event -> model.watch());
        resume.setOnAction(event -> model.resume());
        model.buttons().subscribe(can -> {
            delete.setDisable(!can.any());
            export.setDisable(!can.any());
            watch.setDisable(!can.watch());
            review.setDisable(!can.review());
            Views.show(resume, can.resume());
            Styles.toggle(watch, Styles.ACCENT, !can.resume() && !can.review());
            Styles.toggle(review, Styles.ACCENT, !can.resume() && can.review());
        });
        Styles.styled(resume, Styles.ACCENT);
        review.setOnAction(event -> model.review());
        follow(model.notes(), notes -> list.refresh());
        bindPreview(previewed, messages);
        focusOn(list);
        on(Command.CONFIRM, model::open);
        on(Command.DELETE, model::delete);
        on(Command.UNDO, () -> {
            list.requestFocus();
            model.undelete();
        });
    }

    /** The preview reads the selected game from the disk, so it is asked only while it can be seen. */
    private void bindPreview(PreviewViewModel previewed, Messages messages) {
        Views.showWhen(
                preview,
                root().layoutBoundsProperty()
                        .map(page -> page.getHeight() > 0 && page.getWidth() > WIDE * page.getHeight()));
        Runnable update = () -> previewed.show(model.selected().getValue().filter(game -> preview.isVisible()));
        model.selected().subscribe(game -> update.run());
        preview.visibleProperty().subscribe(visible -> update.run());
        previewed.preview().subscribe(shown -> {
            Views.show(lastBoard, shown.board().isPresent());
            shown.board().ifPresent(board -> lastBoard.show(board, messages));
            previewTitle.setText(shown.title());
            previewFacts.setText(shown.facts());
        });
    }

    private ListCell<Summary> cell() {
        GameCell cell = new GameCell(model::rowOf);
        cell.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2 && !cell.isEmpty()) {
                model.open();
            }
        });
        return cell;
    }

    private void showSelection(Optional<Summary> selected) {
        selected.filter(game -> !game.equals(list.getSelectionModel().getSelectedItem()))
                .ifPresent(game -> {
                    list.getSelectionModel().select(game);
                    list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - ROWS_ABOVE));
                });
    }
}
