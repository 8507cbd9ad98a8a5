package dev.tilework.ui.kit.answer;

import dev.tilework.coach.advice.Grade;
import java.util.Optional;

/** Whether something that the coach says is good news or bad, which gives it its colour. */
public enum Tone {
    PLAIN,
    GOOD,
    DOUBTFUL,
    BAD;

    public static Tone of(Optional<Grade> grade) {
        return grade.map(given -> switch (given) {
                    case BEST, GOOD -> GOOD;
                    case INACCURACY -> DOUBTFUL;
                    case MISTAKE, BLUNDER -> BAD;
                })
                .orElse(PLAIN);
    }
}
