package dev.tilework.ui.kit.text;

import dev.tilework.snake.Mazes;
import dev.tilework.snake.SnakeOptions;

/** What kinds of Snake game are called. */
public record SnakeNames(Messages messages) {
    public String name(SnakeOptions kind) {
        if (kind.equals(SnakeOptions.CLASSIC)) {
            return messages.get("classicSnake");
        }
        if (Mazes.ALL.contains(kind)) {
            return Figures.joined(messages.get("mazeNamed", Mazes.ALL.indexOf(kind) + 1), messages.name(kind.field()));
        }
        if (kind.equals(SnakeOptions.BRISK)) {
            return messages.name(kind.field());
        }
        String edges = kind.edges() == SnakeOptions.Edges.WRAP ? messages.get("wraps") : messages.name(kind.edges());
        return switch (kind.field()) {
            case FULL -> Figures.joined(edges, messages.get("atSpeed", messages.name(kind.speed())));
            case SMALL -> Figures.joined(edges, messages.name(kind.speed()), messages.get("smallField"));
            default -> Figures.joined(edges, messages.name(kind.speed()), messages.name(kind.field()));
        };
    }
}
