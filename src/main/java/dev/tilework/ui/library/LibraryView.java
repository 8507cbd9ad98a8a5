package dev.tilework.ui.library;

import dev.tilework.record.Summary;
import dev.tilework.ui.controls.ActionButton;
import dev.tilework.ui.controls.DropDown;
import dev.tilework.ui.controls.Screen;
import dev.tilework.ui.controls.Views;
import dev.tilework.ui.input.Command;
import dev.tilework.ui.text.Messages;
import dev.tilework.ui.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;

public final class LibraryView implements Screen {
    private static final int ROWS_ABOVE = 3;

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
    private ActionButton resume;

    private final LibraryViewModel model;
    private final Messages messages;
    private final Parent root;

    public LibraryView(LibraryViewModel model) {
        this.model = model;
        messages = model.services.messages();
        root = Views.load(this, Parent.class, messages);
        filter.offer(model.filters, this::nameOf, model.filter, messages);
        order.offer(List.of(Order.values()), messages::name, model.order, messages);
        list.setItems(model.games);
        list.setCellFactory(view -> cell());
        model.games.subscribe(this::keepASelection);
        count.textProperty()
                .bind(messages.bind(
                        () -> model.games.isEmpty() ? "" : messages.count("games", model.games.size()), model.games));
        placeholder
                .textProperty()
                .bind(messages.bind(
                        () -> messages.get(model.all
                                .get()
                                .map(all -> all.isEmpty() ? "libraryEmpty" : "noneMatch")
                                .orElse("loading")),
                        model.all));
        undelete.visibleProperty().bind(Bindings.isNotEmpty(model.deleted));
        export.setOnAction(event -> selected().ifPresent(model::export));
        watch.setOnAction(event -> selected().ifPresent(model::watch));
        resume.setOnAction(event -> selected().ifPresent(model::resume));
        list.getSelectionModel().selectedItemProperty().subscribe(game -> {
            delete.setDisable(game == null);
            Styles.toggle(watch, Styles.ACCENT, game != null && game.finished() && !game.isSnake());
            Styles.toggle(resume, Styles.ACCENT, game == null || !game.finished());
            export.setDisable(game == null || game.isSnake());
            watch.setDisable(game == null || game.isSnake() || game.moves() == 0);
            resume.setDisable(game == null || (game.isSnake() && game.finished()));
        });
    }

    private String nameOf(Filter shown) {
        return shown instanceof Filter.OfKind only
                ? messages.fullName(only.kind())
                : messages.name((Filter.Showing) shown);
    }

    private ListCell<Summary> cell() {
        GameCell cell = new GameCell(model.services);
        cell.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2 && !cell.isEmpty()) {
                model.open(cell.getItem());
            }
        });
        return cell;
    }

    private void keepASelection() {
        Platform.runLater(() -> {
            if (selected().isEmpty()) {
                model.gameToSelect().ifPresent(game -> {
                    list.getSelectionModel().select(game);
                    list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - ROWS_ABOVE));
                });
            }
        });
    }

    private Optional<Summary> selected() {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem());
    }

    @Override
    public Parent root() {
        return root;
    }

    @Override
    public Node firstFocus() {
        return list;
    }

    @Override
    public void shown() {

        list.refresh();
    }

    @Override
    public boolean perform(Command command) {
        switch (command) {
            case CONFIRM -> selected().ifPresent(model::open);
            case DELETE -> selected().ifPresent(model::delete);
            case UNDO -> {
                list.requestFocus();
                model.undelete();
            }
            default -> {
                return false;
            }
        }
        return true;
    }
}
