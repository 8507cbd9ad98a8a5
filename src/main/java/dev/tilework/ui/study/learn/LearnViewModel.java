package dev.tilework.ui.study.learn;

import dev.tilework.coach.level.Corner;
import dev.tilework.learn.Journey;
import dev.tilework.learn.Stage;
import dev.tilework.learn.Training;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.tasks.WallClock;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.PageModel;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.form.Form;
import dev.tilework.ui.study.form.PlayerLevel;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;

/** The path: where the player stands on it, and the one step that comes next. */
public final class LearnViewModel implements PageModel {
    private final Course course;
    private final PlayerLevel player;
    private final Messages messages;
    private final WallClock clock;

    /** A stage as the path lists it. */
    record Stop(Stage stage, String detail, boolean done, boolean current) {}

    /** What the page shows. It has no stops until the disk has been read. */
    record Overview(List<Stop> stops, String mistakes, boolean mistakesDue) {
        boolean onlyEndgamesAreLeft() {
            return !stops.isEmpty() && stops.stream().allMatch(Stop::done);
        }
    }

    public LearnViewModel(Course course, PlayerLevel player, Timekeeper time, Messages messages) {
        this.course = course;
        this.player = player;
        this.messages = messages;
        clock = new WallClock(time);
        clock.today().subscribe((yesterday, today) -> course.read());
    }

    ObservableValue<Overview> overview() {
        return messages.bind(
                () -> syllabus()
                        .map(this::overview)
                        .orElseGet(() -> new Overview(List.of(), messages.get("learnMistakes"), false)),
                course.syllabus(),
                course.dealing());
    }

    ObservableValue<Form> form() {
        return player.form();
    }

    ObservableValue<Corner> corner() {
        return course.syllabus()
                .map(read -> read.map(known -> known.home().corner()).orElse(Corner.BOTTOM_LEFT));
    }

    @Override
    public void shown() {
        clock.start();
        course.read();
        player.refresh();
    }

    @Override
    public void hidden() {
        clock.stop();
    }

    void choose(Corner corner) {
        course.choose(corner);
    }

    /** Takes the next step of the present stage. */
    void proceed() {
        syllabus()
                .ifPresent(
                        read -> read.journey().current().ifPresent(leg -> course.begin(read, leg.stage(), leg.next())));
    }

    void open(Stage stage) {
        course.open(new Route.Chapter(Optional.of(stage)));
    }

    void openEndgames() {
        course.open(new Route.Chapter(Optional.empty()));
    }

    void retryMistakes() {
        syllabus().filter(read -> !read.due().isEmpty()).ifPresent(course::retryMistakes);
    }

    private Optional<Syllabus> syllabus() {
        return course.syllabus().getValue();
    }

    private Overview overview(Syllabus read) {
        Journey journey = read.journey();
        return new Overview(
                journey.legs().stream()
                        .map(leg -> stop(leg, journey.current().equals(Optional.of(leg))))
                        .toList(),
                read.due().isEmpty()
                        ? messages.get(read.unsolved() == 0 ? "puzzlesNone" : "puzzlesLater")
                        : messages.count("puzzlesDue", read.due().size()),
                !read.due().isEmpty());
    }

    private Stop stop(Journey.Leg leg, boolean current) {
        String detail = leg.made()
                .map(day -> messages.get("stageMade", messages.date("dayPattern", day)))
                .orElseGet(() -> current || leg.isBegun() ? progress(leg) : "");
        return new Stop(leg.stage(), detail, leg.made().isPresent(), current);
    }

    private String progress(Journey.Leg leg) {
        if (course.dealing().getValue().equals(Optional.of(leg.stage()))) {
            return messages.get("positionsDealing");
        }
        return switch (leg.next()) {
            case LESSONS ->
                messages.get(
                        "stageLessons",
                        leg.lessons().size() + 1,
                        leg.stage().lessonIds().size());
            case POSITIONS -> messages.get("stagePositions", leg.positions(), Stage.POSITIONS);
            case DRILL -> messages.get("stageDrill", leg.wins(), Training.WINS);
            case GAME -> messages.get("stageGame", leg.stage().tile());
        };
    }
}
