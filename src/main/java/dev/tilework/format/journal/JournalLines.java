package dev.tilework.format.journal;

import dev.tilework.format.input.EncodedText;
import dev.tilework.format.input.Limits;
import dev.tilework.job.Progress;
import dev.tilework.problem.Refusal;
import java.util.Iterator;
import java.util.Optional;

/** The lines of a journal that say something: not blank, no comment, no code fence. */
final class JournalLines {
    private final Iterator<String> lines;
    private final double length;
    private final Progress progress;
    private long number;
    private long characters;

    JournalLines(EncodedText text, Progress progress) {
        this.lines = text.lines().iterator();
        this.length = text.mostCharacters();
        this.progress = progress;
    }

    /** Returns the number of the line last read, from 1. */
    long number() {
        return number;
    }

    Optional<String> next() throws Refusal {
        while (lines.hasNext()) {
            String written = lines.next();
            characters += written.length() + 1;
            Limits.checkWanted(progress, ++number, characters / length);
            // U+FFFD is what becomes of a no-break space that was saved in an 8-bit encoding.
            String line = written.replace('\uFEFF', ' ')
                    .replace('\uFFFD', ' ')
                    .replace('\u00A0', ' ')
                    .replace('\u001A', ' ')
                    .strip();
            if (!line.isEmpty() && line.charAt(0) != '#' && line.charAt(0) != '`') {
                return Optional.of(line);
            }
        }
        return Optional.empty();
    }
}
