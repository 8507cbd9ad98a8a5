package dev.tilework.snake;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A round for two players, between two steps. Both snakes move at once, and the first crash ends it. */
public record Duel(FieldPlan plan, long seed, List<Snake> snakes, Optional<Cell> food, Set<Player> crashed) {
    public static final int STEP_MILLIS = SnakeOptions.Speed.FAST.stepMillis(0);

    public Duel {
        snakes = List.copyOf(snakes);
        crashed = Set.copyOf(crashed);
    }

    public static FieldPlan field() {
        return FieldText.load("duel");
    }

    public static Duel start(FieldPlan plan, long seed) {
        return new Duel(plan, seed, plan.snakes(), plan.firstFood(), Set.of());
    }

    public Snake snake(Player player) {
        return snakes.get(player == Player.LETTERS ? 0 : 1);
    }

    public boolean over() {
        return !crashed.isEmpty();
    }

    /** Returns nobody while the round runs, and nobody after a draw. */
    public Optional<Player> winner() {
        return crashed.size() == 1 ? crashed.stream().findAny().map(Player::rival) : Optional.empty();
    }

    public Duel step(Direction letters, Direction arrows) {
        if (over()) {
            return this;
        }
        List<Snake> turned = List.of(
                snake(Player.LETTERS).facing(letters), snake(Player.ARROWS).facing(arrows));
        Duel moved = new Duel(plan, seed, turned.stream().map(this::advance).toList(), food, Set.of());
        Set<Player> crashes =
                Arrays.stream(Player.values()).filter(moved::collides).collect(Collectors.toSet());
        return crashes.isEmpty() ? moved.fed() : new Duel(plan, seed, turned, food, crashes);
    }

    private Snake advance(Snake snake) {
        Cell target = snake.head().next(snake.heading());
        return snake.movedTo(target, food.equals(Optional.of(target)));
    }

    private boolean collides(Player player) {
        Snake snake = snake(player);
        return !plan.isOpen(snake.head())
                || snake.bitesItself()
                || snake(player.rival()).body().contains(snake.head());
    }

    private Duel fed() {
        List<Cell> taken = Stream.of(Player.values())
                .flatMap(player -> snake(player).body().stream())
                .toList();
        return food.filter(taken::contains).isPresent()
                ? new Duel(plan, seed, snakes, plan.freeCell(seed, taken), crashed)
                : this;
    }
}
