package dev.tilework.ui.shell.window;

import dev.tilework.ui.kit.controls.ActionButton;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.notices.Action;
import dev.tilework.ui.shell.notices.Notices;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Label;

/** A passing remark, perhaps with an offer. */
final class RemarkView {
    @FXML
    private Label text;

    @FXML
    private ActionButton offer;

    private final Parent root;

    RemarkView(Notices notices, Messages messages, Runnable focusPage) {
        root = Views.load(this, Parent.class, messages);
        text.textProperty()
                .bind(notices.remark()
                        .map(said -> said.map(Notices.Remark::text).orElse("")));
        ObservableValue<Optional<Action>> offered = notices.remark().map(said -> said.flatMap(Notices.Remark::offer));
        offer.textProperty()
                .bind(offered.map(action -> action.map(Action::label).orElse("")));
        Views.showWhen(offer, offered.map(Optional::isPresent));
        offer.setOnAction(event -> {
            notices.takeOffer();
            focusPage.run();
        });
    }

    Parent root() {
        return root;
    }
}
