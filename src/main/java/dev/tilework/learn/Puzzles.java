package dev.tilework.learn;

import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.review.Slip;
import dev.tilework.storage.Notebook;
import dev.tilework.storage.Store;
import dev.tilework.twenty48.Board;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The player's own mistakes, which come back until they are solved on two different days. Its methods read the disk. */
public final class Puzzles {
    private static final int MOST_A_DAY = 5;
    private static final int MOST_A_GAME = 3;

    /** A retired puzzle leaves this and the day behind, so that reviewing its game again does not bring it back. */
    private static final String RETIRED = "retired ";

    private final Notebook notebook;

    public Puzzles(Store store) {
        notebook = store.notebook("puzzles");
    }

    /** Keeps the first few of a game's turning points that were clear mistakes. Doing so again changes nothing. */
    public void collect(String gameId, List<Slip> turningPoints) {
        Set<String> known = notebook.values().keySet();
        Set<Board> boards =
                unretired().map(puzzle -> puzzle.setup().board()).collect(Collectors.toCollection(HashSet::new));
        List<Slip> mistakes = turningPoints.stream()
                .filter(slip -> slip.verdict().grade().orElse(Grade.BEST).compareTo(Grade.MISTAKE) >= 0)
                .filter(slip -> Puzzle.legalMoves(slip.before().board()).size() >= Puzzle.FEWEST_MOVES)
                .limit(MOST_A_GAME)
                .toList();
        for (Slip slip : mistakes) {
            Puzzle puzzle = Puzzle.of(gameId + "/" + (slip.move() + 1), slip.before(), slip.verdict());
            if (!known.contains(puzzle.id()) && boards.add(puzzle.setup().board())) {
                notebook.put(puzzle.id(), puzzle.text());
            }
        }
    }

    /** Returns what is left of the day's few: first those that were begun, then those of the latest games. */
    public List<Puzzle> due(LocalDate today) {
        long answered = unretired().filter(puzzle -> puzzle.wasTriedOn(today)).count()
                + Collections.frequency(notebook.values().values(), RETIRED + today);
        return unretired()
                .filter(puzzle -> !puzzle.wasTriedOn(today))
                .sorted(Comparator.comparing((Puzzle puzzle) -> puzzle.tried().orElse(LocalDate.MAX))
                        .thenComparing(Puzzle::id, Comparator.reverseOrder()))
                .limit(Math.max(0, MOST_A_DAY - answered))
                .toList();
    }

    /** Returns how many puzzles will come back some day. */
    public long unsolved() {
        return unretired().count();
    }

    /** Notes an answer to a puzzle. It returns at once. */
    public void answer(Puzzle puzzle, boolean rightly, LocalDate today) {
        boolean retires = rightly && puzzle.retiresIfSolvedOn(today);
        notebook.put(
                puzzle.id(),
                retires ? RETIRED + today : puzzle.answered(rightly, today).text());
    }

    private Stream<Puzzle> unretired() {
        return notebook.values().entrySet().stream()
                .filter(entry -> !entry.getValue().startsWith(RETIRED))
                .flatMap(entry ->
                        Fields.ifSound(entry.getValue(), text -> Puzzle.parse(entry.getKey(), text)).stream());
    }
}
