package dev.tilework.ui.game.home;

import java.util.List;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** Home's cards: in equal rows, or where there is width for it, the first one large beside the rest. */
public final class CardSpread extends Pane {
    private static final double WIDE = 1.45;

    private final ReadOnlyBooleanWrapper sideBySide = new ReadOnlyBooleanWrapper();

    public CardSpread() {
        setMinSize(0, 0);
    }

    ReadOnlyBooleanProperty sideBySide() {
        return sideBySide.getReadOnlyProperty();
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    /** The top padding is the gap between cards, and a card's least width says when two fit across. */
    @Override
    protected void layoutChildren() {
        List<Node> cards = getChildren();
        double gap = snappedTopInset();
        double height = getHeight() - gap;
        sideBySide.set(
                getWidth() > WIDE * height && getWidth() >= 2 * cards.get(1).minWidth(-1) + gap);
        double left = 0;
        if (sideBySide.get()) {
            double half = Math.floor((getWidth() - gap) / 2);
            cards.get(0).resizeRelocate(0, gap, half, height);
            cards = cards.subList(1, cards.size());
            left = half + gap;
        }
        for (int row = 0; row < cards.size(); row++) {
            double top = snapPositionY(row * getHeight() / cards.size()) + gap;
            double bottom = snapPositionY((row + 1) * getHeight() / cards.size());
            cards.get(row).resizeRelocate(left, top, getWidth() - left, bottom - top);
        }
    }
}
