package dev.tilework;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.tilework.problem.Refusal;
import dev.tilework.text.Bundle;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Refusals as a user reads them. */
public final class Refusals {
    private static final Bundle ENGLISH = Bundle.english();

    private Refusals() {}

    /** Returns the English sentence with which the action is refused, and fails if it is not. */
    public static String refusalOf(ThrowingCallable action) {
        Refusal refusal = catchThrowableOfType(Refusal.class, action);
        assertThat(refusal).as("a refusal").isNotNull();
        return worded(refusal);
    }

    public static String worded(Refusal refusal) {
        return ENGLISH.problem(refusal.problem());
    }
}
