package dev.tilework.ui.review;

import dev.tilework.coach.Advice;
import dev.tilework.coach.Grade;
import dev.tilework.coach.Review;
import dev.tilework.coach.Verdict;
import dev.tilework.grid.Direction;
import dev.tilework.record.GameRecord;
import dev.tilework.record.Kind;
import dev.tilework.settings.AnimationSpeed;
import dev.tilework.settings.Setting;
import dev.tilework.ui.board.BoardView;
import dev.tilework.ui.controls.ActionButton;
import dev.tilework.ui.controls.BoardAndPanel;
import dev.tilework.ui.controls.FigureBox;
import dev.tilework.ui.controls.Graph;
import dev.tilework.ui.controls.Screen;
import dev.tilework.ui.controls.Views;
import dev.tilework.ui.input.Command;
import dev.tilework.ui.text.Figures;
import dev.tilework.ui.text.Messages;
import dev.tilework.ui.transfer.Exporter;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.event.EventHandler;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;

public final class ReviewView implements Screen {
    private static final int MOST_MARKS = 40;

    @FXML
    private Label title;

    @FXML
    private Label kind;

    @FXML
    private FigureBox score;

    @FXML
    private FigureBox accuracy;

    @FXML
    private BoardAndPanel middle;

    @FXML
    private BoardView board;

    @FXML
    private Graph outlook;

    @FXML
    private Label outlookCaption;

    @FXML
    private Label moveNumber;

    @FXML
    private Slider scrubber;

    @FXML
    private ActionButton previous;

    @FXML
    private ActionButton play;

    @FXML
    private ActionButton next;

    @FXML
    private ActionButton speed;

    @FXML
    private ActionButton seed;

    @FXML
    private ActionButton export;

    private final ReviewViewModel model;
    private final Playback playback;
    private final Messages messages;
    private final VerdictView verdict;
    private final Parent root;

    public ReviewView(ReviewViewModel model) {
        this.model = model;
        playback = model.playback;
        messages = model.services.messages();
        root = Views.load(this, Parent.class, messages);
        verdict = new VerdictView(model);
        middle.getChildren().add(verdict.root());
        board.follow(playback.board, this::animation, messages);
        bindControls();
        playback.history.subscribe((before, history) -> drawPosition());
        model.watched().subscribe((before, journal) -> {
            if (root.getScene() != null) {
                shown();
            }
        });
        model.analysis.subscribe((before, analysis) -> drawReview());
    }

    private void bindControls() {
        previous.setOnAction(event -> playback.step(-1));
        next.setOnAction(event -> playback.step(1));
        speed.setOnAction(event -> playback.changeSpeed());
        speed.textProperty().bind(playback.speed.map(times -> times + "×"));
        seed.setOnAction(event -> model.copySeed());
        export.setOnAction(event -> model.export());
        playback.playing.subscribe(playing -> play.setIcon(playing ? "pause" : "play"));
        scrubber.maxProperty().bind(playback.length);
        scrubber.valueProperty().subscribe((before, value) -> playback.seek((int) Math.round(value.doubleValue())));
        EventHandler<MouseEvent> seek = mouse ->
                model.goTo(OptionalInt.of((int) Math.round(outlook.shareAt(mouse.getX()) * playback.length.get())));
        outlook.setOnMousePressed(seek);
        outlook.setOnMouseDragged(seek);
    }

    /** A replay that runs faster than a slide would only ever show the start of each. */
    private AnimationSpeed animation() {
        boolean racing = playback.playing.get() && playback.speed.get() > 4;
        return racing ? AnimationSpeed.NONE : model.services.preferences().get(Setting.ANIMATION);
    }

    private void drawPosition() {
        int cursor = playback.cursor();
        int length = playback.length.get();
        moveNumber.setText(
                cursor == length
                        ? messages.get("lastPosition")
                        : messages.get("moveOf", Figures.grouped(cursor + 1L), Figures.grouped(length)));
        outlookCaption.setText(model.review()
                .filter(review -> review.moves() > 0)
                .map(review -> outlookAt(review, cursor))
                .orElse(messages.get("outlookPending")));
        score.figure().set(Figures.grouped(playback.history.get().current().score()));
        if (Math.round(scrubber.getValue()) != cursor) {
            scrubber.setValue(cursor);
        }
        outlook.point((double) cursor / Math.max(1, length));
        board.showHint(model.verdict()
                .filter(shown -> shown.grade() != Grade.BEST && !playback.playing.get())
                .map(Verdict::best));
        verdict.draw();
    }

    private void drawReview() {
        Optional<Review> done = model.review();
        title.setText(messages.get(
                model.analysis.get() instanceof ReviewViewModel.Analysis.NotStarted ? "replay" : "review"));
        accuracy.figure()
                .set(done.map(review -> Figures.percent(review.accuracy() / 100))
                        .orElse("–"));
        outlook.show(
                done.map(ReviewView::outlookOf).orElse(new double[0]),
                done.map(ReviewView::worstOf).orElse(new int[0]));
        drawPosition();
    }

    private String outlookAt(Review review, int cursor) {
        double value = review.outlook(Math.min(cursor, review.moves() - 1));
        return review.verdict(0).advice().unit() == Advice.Unit.POINTS
                ? messages.get("outlookPoints", Figures.rough(value))
                : messages.get("outlookRating", Figures.tenths(value));
    }

    /** The last value is repeated, since there is one more position than there are moves. */
    private static double[] outlookOf(Review review) {
        return IntStream.range(0, review.moves() == 0 ? 0 : review.moves() + 1)
                .mapToDouble(move -> review.outlook(Math.min(move, review.moves() - 1)))
                .toArray();
    }

    private static int[] worstOf(Review review) {
        return review.errors()
                .filter(move -> review.grade(move).compareTo(Grade.MISTAKE) >= 0)
                .boxed()
                .sorted(Comparator.comparingDouble(move -> -review.verdict(move).loss()))
                .limit(MOST_MARKS)
                .mapToInt(Integer::intValue)
                .toArray();
    }

    @Override
    public Parent root() {
        return root;
    }

    @Override
    public Node firstFocus() {
        return scrubber;
    }

    @Override
    public void shown() {
        model.shown();
        GameRecord record = model.record();
        kind.setText(messages.title(Kind.Tiles.of(record.game()), record.origin()));
        seed.setVisible(Exporter.hasSeedToShow(record));
        seed.setTip(seed.isVisible() ? messages.get("seedIs", record.game().seed()) : "");
        drawReview();
    }

    @Override
    public void hidden() {
        model.hidden();
    }

    @Override
    public boolean steer(Direction direction, boolean repeat) {
        if (direction.columnStep() != 0) {
            playback.step(direction.columnStep());
        } else {
            model.goTo(direction == Direction.UP ? model.previousMistake() : model.nextMistake());
        }
        return true;
    }

    @Override
    public boolean perform(Command command) {
        switch (command) {
            case PAUSE -> playback.toggle();
            case COPY -> model.copyPosition();
            default -> {
                return false;
            }
        }
        return true;
    }
}
