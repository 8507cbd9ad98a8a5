package dev.tilework.ui.kit.system;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What one source knows of the appearance, which may be a part of it or nothing. */
record Answer(Optional<Boolean> dark, Optional<Boolean> reducedMotion) {
    static final Answer NONE = new Answer(Optional.empty(), Optional.empty());

    /** Returns what the pattern's one group matches in a source's text. */
    static Optional<String> find(String pattern, String text) {
        Matcher found = Pattern.compile(pattern).matcher(text);
        return found.find() ? Optional.of(found.group(1)) : Optional.empty();
    }

    /** Fills the gaps from another source, which is asked only if there are any. */
    Answer or(Supplier<Answer> source) {
        if (dark.isPresent() && reducedMotion.isPresent()) {
            return this;
        }
        Answer other = source.get();
        return new Answer(dark.or(other::dark), reducedMotion.or(other::reducedMotion));
    }

    Optional<SystemAppearance> appearance() {
        return equals(NONE)
                ? Optional.empty()
                : Optional.of(new SystemAppearance(dark.orElse(false), reducedMotion.orElse(false)));
    }
}
