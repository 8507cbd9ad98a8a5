package dev.tilework.ui.study.learn;

import dev.tilework.ui.kit.controls.PageHeader;
import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.board.BoardCard;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

public final class ChapterView extends Screen {
    @FXML
    private PageHeader header;

    @FXML
    private Label about;

    @FXML
    private VBox cards;

    public ChapterView(ChapterViewModel model, Messages messages) {
        super(messages);
        model.contents().subscribe(this::draw);
    }

    /** The buttons stay from one showing to the next, and so the focus does. */
    private void draw(ChapterViewModel.Contents contents) {
        List<Node> buttons = cards.getChildren();
        boolean another = buttons.size() != contents.cards().size();
        if (another) {
            cards.getChildren()
                    .setAll(contents.cards().stream()
                            .map(card -> new BoardCard())
                            .toList());
        }
        header.setTitle(contents.title());
        about.setText(contents.about());
        for (int index = 0; index < buttons.size(); index++) {
            ChapterViewModel.Card card = contents.cards().get(index);
            BoardCard button = (BoardCard) buttons.get(index);
            button.show(card.board(), card.title(), card.detail());
            button.tick(card.done());
            button.setOnAction(event -> card.open().run());
        }
        focusOn(buttons.isEmpty() ? root() : buttons.get(0));
        if (another || !root().isFocusWithin()) {
            firstFocus().requestFocus();
        }
    }
}
