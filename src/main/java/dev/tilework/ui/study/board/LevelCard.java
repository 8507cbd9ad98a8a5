package dev.tilework.ui.study.board;

import dev.tilework.coach.level.Level;
import dev.tilework.ui.kit.controls.Graph;
import dev.tilework.ui.kit.controls.Views;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import dev.tilework.ui.study.form.Form;
import java.util.Arrays;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The player's level, and the line that it has taken. */
public final class LevelCard extends HBox {
    private final Label caption = Views.label("", Styles.CAPTION);
    private final Label figure = Views.label("", Styles.FIGURE);
    private final Label detail = Views.label("", Styles.MUTED);
    private final Graph trend = new Graph();

    public LevelCard() {
        getStyleClass().addAll(Styles.RESULT_CARD, "level-card");
        VBox words = new VBox(caption, figure, detail);
        words.setMinWidth(USE_PREF_SIZE);
        setHgrow(trend, Priority.ALWAYS);
        getChildren().addAll(words, trend);
    }

    public void show(Form form, Messages messages) {
        int games = form.games().size();
        int span = Level.Rated.GAMES_COMBINED;
        caption.setText(messages.get("yourLevel"));
        figure.setText(form.known() ? messages.number(form.level().score()) : "–");
        detail.setText(
                !form.known()
                        ? messages.get("loading")
                        : games == 0
                                ? messages.get("levelGuessed")
                                : games > span
                                        ? messages.get(
                                                "levelEarlier",
                                                messages.number(
                                                        form.levelBefore(span).score()))
                                        : messages.count("levelFrom", games));
        trend.setVisible(games > 1);
        double[] levels = form.trend().stream().mapToDouble(Level.Rated::score).toArray();
        double top = Arrays.stream(levels).max().orElse(1);
        trend.show(Arrays.stream(levels).map(level -> level / top).toArray(), new int[0]);
    }
}
