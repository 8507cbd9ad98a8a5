package dev.tilework.ui.kit.board;

import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A playing field that has something to say to a screen reader. */
public abstract class SpokenRegion extends Region {
    /** Tells a screen reader what has just happened. Only a change of a value is read out, so the region then has one. */
    public final void announce(String sentence) {
        setAccessibleRole(AccessibleRole.TEXT_FIELD);
        setAccessibleText(sentence);
        notifyAccessibleAttributeChanged(AccessibleAttribute.TEXT);
    }

    @Override
    public @Nullable Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        return switch (attribute) {
            case EDITABLE -> false;
            case SELECTION_START, SELECTION_END, CARET_OFFSET -> 0;
            default -> super.queryAccessibleAttribute(attribute, parameters);
        };
    }
}
