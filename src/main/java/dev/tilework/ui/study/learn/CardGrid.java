package dev.tilework.ui.study.learn;

import dev.tilework.ui.study.board.BoardCard;
import java.util.Collections;
import java.util.List;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;

/** Cards in two columns of one width; a card by itself takes both. */
public final class CardGrid extends GridPane {
    private static final int COLUMNS = 2;

    public CardGrid() {
        getStyleClass().add("card-grid");
        ColumnConstraints column = new ColumnConstraints();
        column.setPercentWidth(100.0 / COLUMNS);
        getColumnConstraints().addAll(Collections.nCopies(COLUMNS, column));
    }

    /** The buttons stay from one showing to the next, and so the focus does. */
    void show(List<LearnViewModel.Card> cards) {
        if (getChildren().size() != cards.size()) {
            getChildren().clear();
            for (int index = 0; index < cards.size(); index++) {
                add(new BoardCard(), index % COLUMNS, index / COLUMNS, cards.size() == 1 ? COLUMNS : 1, 1);
            }
        }
        for (int index = 0; index < cards.size(); index++) {
            LearnViewModel.Card card = cards.get(index);
            BoardCard button = (BoardCard) getChildren().get(index);
            button.show(card.board(), card.title(), card.detail());
            button.tick(card.done());
            button.setOnAction(event -> card.open().run());
        }
    }
}
