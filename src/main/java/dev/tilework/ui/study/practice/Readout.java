package dev.tilework.ui.study.practice;

import dev.tilework.coach.advice.Grade;
import dev.tilework.ui.kit.controls.Bar;
import java.util.List;
import java.util.Optional;

/**
 * All that the coach's panel shows.
 *
 * @param bars for left, right, up and down
 */
record Readout(Headline headline, String note, String caption, List<Bar> bars, List<Figure> figures) {
    /** The grade gives the words their colour. */
    record Headline(String text, Optional<Grade> tone) {
        Headline(String text) {
            this(text, Optional.empty());
        }
    }

    record Figure(String caption, String value) {}
}
