package dev.tilework.ui.study.learn;

import dev.tilework.coach.review.Habit;
import dev.tilework.learn.Drill;
import dev.tilework.learn.Journey;
import dev.tilework.learn.Stage;
import dev.tilework.learn.Tally;
import dev.tilework.learn.Training;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.PageModel;
import dev.tilework.ui.shell.navigation.Route;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** All that a stage holds, or the endgames, as cards to choose from. Nothing is locked. */
public final class ChapterViewModel implements PageModel.Of<Route.Chapter> {
    private final Course course;
    private final Messages messages;
    private final ObjectProperty<Optional<Stage>> stage = new SimpleObjectProperty<>(Optional.empty());

    record Card(Board board, String title, String detail, boolean done, Runnable open) {}

    record Contents(String title, String about, List<Card> cards) {}

    public ChapterViewModel(Course course, Messages messages) {
        this.course = course;
        this.messages = messages;
    }

    ObservableValue<Contents> contents() {
        return messages.bind(this::readContents, stage, course.syllabus(), course.dealing());
    }

    @Override
    public void opened(Route.Chapter route) {
        stage.set(route.stage());
    }

    @Override
    public void shown() {
        course.read();
    }

    private Contents readContents() {
        Optional<Syllabus> syllabus = course.syllabus().getValue();
        return stage.get()
                .map(shown -> new Contents(
                        messages.name(shown),
                        messages.get("stageAbout", shown.tile()),
                        syllabus.map(read -> cards(read, read.journey().leg(shown)))
                                .orElse(List.of())))
                .orElseGet(() -> new Contents(
                        messages.get("learnEndgames"),
                        messages.get("learnEndgamesAbout"),
                        syllabus.map(this::endgames).orElse(List.of())));
    }

    private List<Card> cards(Syllabus read, Journey.Leg leg) {
        List<LessonTask> lessons = course.lessons(read, leg.stage());
        return Stream.concat(
                        IntStream.range(0, lessons.size()).mapToObj(index -> lesson(lessons, index, leg)),
                        Stream.of(positions(read, leg), drill(read, leg)))
                .toList();
    }

    private Card lesson(List<LessonTask> lessons, int index, Journey.Leg leg) {
        LessonTask task = lessons.get(index);
        return new Card(
                task.start().board(),
                task.title(),
                messages.get("lessonNumber", index + 1),
                leg.lessons().contains(task.lesson().id()),
                () -> course.open(new Route.Exercise(lessons, index)));
    }

    private Card positions(Syllabus read, Journey.Leg leg) {
        Stage of = leg.stage();
        return new Card(
                new Training(Habit.KEEP_ROOM, of.tile())
                        .start(read.home().corner(), 1)
                        .board(),
                messages.get("learnPositions"),
                course.dealing().getValue().isPresent()
                        ? messages.get("positionsDealing")
                        : count(leg.positions(), Stage.POSITIONS),
                leg.positions() >= Stage.POSITIONS,
                () -> course.begin(read, of, Journey.Part.POSITIONS));
    }

    private Card drill(Syllabus read, Journey.Leg leg) {
        return new Card(
                leg.stage().drill().start(read.home().corner(), 0).board(),
                messages.get("learnDrill"),
                count(leg.wins(), Training.WINS),
                leg.wins() >= Training.WINS,
                () -> course.begin(read, leg.stage(), Journey.Part.DRILL));
    }

    private String count(int done, int wanted) {
        return messages.get("trainingDone", Math.min(done, wanted), wanted);
    }

    private List<Card> endgames(Syllabus read) {
        return Arrays.stream(Drill.values()).map(drill -> endgame(read, drill)).toList();
    }

    private Card endgame(Syllabus read, Drill drill) {
        Tally tally = read.tally(drill);
        return new Card(
                drill.formation(read.home()).board(),
                messages.name(drill),
                tally.attempts() == 0
                        ? messages.get("drillGoal", drill.goal())
                        : messages.get("drillMade", Math.round(tally.achieved()), tally.attempts()),
                false,
                () -> course.open(new Route.Endgame(drill, read.home(), tally)));
    }
}
