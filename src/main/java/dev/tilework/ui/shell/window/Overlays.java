package dev.tilework.ui.shell.window;

import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.shell.notices.Notices;
import dev.tilework.ui.shell.notices.StorageWarnings;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The window's root: warnings above the page, a remark where the page keeps room for one, and a question over it all. */
final class Overlays extends StackPane {
    private final Notices notices;
    private final StorageWarnings warnings;
    private final Messages messages;
    private final Runnable focusPage;
    private final VBox warningBars = new VBox();

    /** Takes a remark on a page that has no slot of its own. */
    private final StackPane dock = Styles.styled(new StackPane(), Styles.NOTICE_DOCK);

    private final VBox page;
    private @Nullable Node remark;
    private @Nullable Node question;

    Overlays(Node host, Notices notices, StorageWarnings warnings, Messages messages, Runnable focusPage) {
        this.notices = notices;
        this.warnings = warnings;
        this.messages = messages;
        this.focusPage = focusPage;
        VBox.setVgrow(host, Priority.ALWAYS);
        warningBars.setMinHeight(USE_PREF_SIZE);
        dock.setMinHeight(USE_PREF_SIZE);
        page = new VBox(warningBars, host, dock);
        page.setMinSize(0, 0);
        getChildren().add(page);
        warnings.shown().subscribe(this::drawWarnings);
        notices.remark().map(Optional::isPresent).subscribe(this::drawRemark);
        notices.question().subscribe(this::drawQuestion);
    }

    private void drawWarnings(List<StorageWarnings.Warning> shown) {
        warningBars.getChildren().clear();
        for (StorageWarnings.Warning warning : shown) {
            Runnable dismiss = () -> {
                warnings.dismiss(warning);
                focusPage.run();
            };
            warningBars.getChildren().add(new WarningView(warning, messages, dismiss).root());
        }
    }

    private void drawRemark(boolean shown) {
        if (remark != null && remark.getParent() instanceof Pane slot) {
            slot.getChildren().remove(remark);
        }
        if (shown) {
            if (remark == null) {
                remark = new RemarkView(notices, messages, focusPage).root();
            }
            Pane slot = page.lookup("." + Styles.NOTICE_SLOT) instanceof Pane own ? own : dock;
            slot.getChildren().add(remark);
        }
    }

    private void drawQuestion(Optional<Notices.Question> shown) {
        boolean wasAsking = getChildren().remove(question);
        page.setDisable(shown.isPresent());
        if (shown.isPresent()) {
            QuestionView view = new QuestionView(shown.get(), notices, messages);
            question = view.root();
            getChildren().add(question);
            view.firstAnswer().requestFocus();
        } else if (wasAsking) {
            focusPage.run();
        }
    }
}
