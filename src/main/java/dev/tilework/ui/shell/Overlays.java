package dev.tilework.ui.shell;

import dev.tilework.storage.Trouble;
import dev.tilework.ui.controls.ActionButton;
import dev.tilework.ui.notices.Action;
import dev.tilework.ui.notices.Notices;
import dev.tilework.ui.state.Services;
import dev.tilework.ui.text.Messages;
import dev.tilework.ui.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The window's root: warnings above the page, and remarks and questions over it. */
final class Overlays extends StackPane {
    private final Notices notices;
    private final Messages messages;
    private final VBox page;
    private final VBox warnings = new VBox();
    private final Runnable focusPage;
    private @Nullable Node remark;
    private @Nullable Node question;

    Overlays(Node host, Services services, Runnable focusPage) {
        this.notices = services.notices();
        this.messages = services.messages();
        this.focusPage = focusPage;
        VBox.setVgrow(host, Priority.ALWAYS);
        warnings.setMinHeight(USE_PREF_SIZE);
        page = new VBox(warnings, host);
        page.setMinSize(0, 0);
        getChildren().add(page);
        notices.warnings().subscribe(this::drawWarnings);
        messages.edition().subscribe(this::drawWarnings);
        notices.remark().subscribe(this::drawRemark);
        notices.question().subscribe(this::drawQuestion);
        drawWarnings();
    }

    private void drawWarnings() {
        warnings.getChildren().clear();
        for (Trouble trouble : notices.shownWarnings()) {
            HBox row = Styles.styled(new HBox(paragraph(notices.describe(trouble))), Styles.WARNING_BAR);
            // That nothing is being saved stays in view for as long as it is true.
            if (!(trouble instanceof Trouble.CannotSave)) {
                row.getChildren().add(new ActionButton(messages.get("ok"), () -> {
                    notices.warnings().remove(trouble);
                    focusPage.run();
                }));
            }
            warnings.getChildren().add(row);
        }
    }

    private void drawRemark(Optional<Notices.Remark> shown) {
        getChildren().remove(remark);
        shown.ifPresent(said -> {
            HBox toast = Styles.styled(new HBox(paragraph(said.text())), Styles.TOAST);
            said.offer()
                    .ifPresent(offer -> toast.getChildren().add(new ActionButton(offer.label(), () -> {
                        notices.remark().set(Optional.empty());
                        offer.action().run();
                        focusPage.run();
                    })));
            toast.setMaxHeight(USE_PREF_SIZE);
            StackPane layer = Styles.styled(new StackPane(toast), Styles.TOAST_LAYER);
            layer.setPickOnBounds(false);
            remark = layer;
            getChildren().add(1, layer);
        });
    }

    private void drawQuestion(Optional<Notices.Question> shown) {
        boolean wasAsking = getChildren().remove(question);
        page.setDisable(shown.isPresent());
        if (shown.isPresent()) {
            VBox answers = Styles.styled(new VBox(), Styles.ANSWERS);
            List<Action> choices = new ArrayList<>(shown.get().choices());
            choices.add(new Action(messages.get(choices.isEmpty() ? "ok" : "cancel"), () -> {}));
            for (Action choice : choices) {
                answers.getChildren().add(new ActionButton(choice.label(), () -> {
                    notices.question().set(Optional.empty());
                    choice.action().run();
                }));
            }
            Node first = Styles.styled(answers.getChildren().get(0), Styles.ACCENT);
            Label title = Styles.styled(paragraph(shown.get().title()), Styles.SUBHEADING);
            VBox card = Styles.styled(new VBox(title, paragraph(shown.get().text()), answers), Styles.DIALOG);
            card.setMaxHeight(USE_PREF_SIZE);
            first.setAccessibleHelp(shown.get().title() + " " + shown.get().text());
            question = Styles.styled(new StackPane(card), Styles.SCRIM);
            getChildren().add(question);
            first.requestFocus();
        } else if (wasAsking) {
            focusPage.run();
        }
    }

    private static Label paragraph(String text) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.setMinHeight(USE_PREF_SIZE);
        label.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(label, Priority.ALWAYS);
        return label;
    }
}
