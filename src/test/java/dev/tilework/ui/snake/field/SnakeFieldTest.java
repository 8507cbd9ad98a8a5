package dev.tilework.ui.snake.field;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.grid.Cell;
import dev.tilework.snake.Mazes;
import dev.tilework.snake.SnakeGame;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.snake.Snakes;
import dev.tilework.ui.InWindow;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.shape.Polygon;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SnakeFieldTest extends InWindow {
    private final SnakeField field = new SnakeField();

    @BeforeEach
    void startWindow() {
        open(Games.played(1, 5));
    }

    @Test
    void stepAfterStepThereIsSkinOnTheSnakesCellsAndNowhereElse() {
        for (SnakeGame start : List.of(SnakeGame.start(Mazes.ALL.get(9), 1), Snakes.grown(Snakes.SMALL_WRAP, 60))) {
            SnakeGame game = start;
            while (!game.over() && game.steps() < start.steps() + 150) {
                SnakeGame next = game.step(Snakes.greedy(game));
                field.show(new FieldStep(FieldState.of(game), FieldState.of(next)), !next.over());
                field.glide(0.4);

                assertThat(cellsWithSkin())
                        .containsAll(next.body().subList(1, next.length()))
                        .isSubsetOf(game.body());
                game = next;
            }
        }
    }

    @Test
    void theHeadGlidesBetweenCellsUnlessAnimationIsOff() {
        SnakeGame game = SnakeGame.start(SnakeOptions.BRISK, 1);
        FieldStep step = new FieldStep(FieldState.of(game), FieldState.of(game.step(game.heading())));

        for (boolean animated : List.of(true, false)) {
            field.show(step, animated);
            field.glide(0.5);
            Node head = field.lookup(".snake-neck").getParent();

            assertThat(head.getTranslateX() - Cells.centre(game.head()).getX()).isEqualTo(animated ? 10 : 20);
        }
    }

    @Test
    void aHeadThatLeavesByOneEdgeComesInAtTheOther() {
        SnakeGame game = SnakeGame.start(Snakes.SMALL_WRAP, 1);
        while (game.head().column() < game.size().columns() - 1) {
            game = game.step(game.heading());
        }
        field.show(new FieldStep(FieldState.of(game), FieldState.of(game.step(game.heading()))), true);
        field.glide(0.5);

        assertThat(field.lookupAll(".snake-neck"))
                .map(Node::getParent)
                .filteredOn(Node::isVisible)
                .map(Node::getTranslateX)
                .containsExactlyInAnyOrder(0.0, 15.0 * Cells.SIDE);
    }

    @Test
    void theEyesFollowTheFood() {
        for (long seed = 0; seed < 20; seed++) {
            SnakeGame game = SnakeGame.start(SnakeOptions.CLASSIC, seed);
            field.show(FieldState.of(game));
            Node pupil = field.lookup(".snake-pupil");
            Point2D toFood = Cells.centre(game.food()).subtract(Cells.centre(game.head()));

            assertThat(toFood.angle(pupil.getTranslateX(), pupil.getTranslateY()))
                    .isLessThan(20);
        }
    }

    private List<Cell> cellsWithSkin() {
        return field.lookupAll(".snake-skin").stream()
                .filter(piece -> piece instanceof Polygon && piece.isVisible())
                .map(Node::getLayoutBounds)
                .map(place -> new Cell((int) place.getCenterY() / Cells.SIDE, (int) place.getCenterX() / Cells.SIDE))
                .toList();
    }
}
