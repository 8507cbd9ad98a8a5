package dev.tilework.coach.review;

import dev.tilework.coach.level.Corner;
import dev.tilework.coach.level.Home;
import dev.tilework.coach.level.Level;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;

/** A game's review for one level, with the level that the game was played at and its player's habits. */
public final class Report {
    private static final int OWN = 1;
    private static final int UPRIGHT = 2;
    private static final int CORNER_SHIFT = 2;
    private static final List<Corner> CORNERS = List.of(Corner.values());

    private final Review review;
    private final Level judgedAt;
    private final Optional<Level.Rated> playedAt;
    private final Habits habits;

    /** For each move, whether it was the player's own, and their home. */
    private final byte[] notes;

    Report(Review review, Level judgedAt, Optional<Level.Rated> playedAt, Habits habits, byte[] notes) {
        this.review = review;
        this.judgedAt = judgedAt;
        this.playedAt = playedAt;
        this.habits = habits;
        this.notes = notes;
    }

    static byte note(boolean own, Home home) {
        return (byte)
                ((own ? OWN : 0) | (home.upright() ? UPRIGHT : 0) | (CORNERS.indexOf(home.corner()) << CORNER_SHIFT));
    }

    /** Reads what {@link #write} wrote. The result is empty if that is unreadable, damaged, or from another version. */
    public static Optional<Report> read(InputStream in) {
        return ReportFile.read(in);
    }

    /** Writes the report, and leaves the stream open. */
    public void write(OutputStream out) throws IOException {
        ReportFile.write(this, notes, out);
    }

    /** Returns the verdicts. At a level each is in that level's chances, and the graph is the player's own chance. */
    public Review review() {
        return review;
    }

    /** Returns the level that was asked for, or best play where levels do not serve the game. */
    public Level judgedAt() {
        return judgedAt;
    }

    /** Returns the level that the player's own moves suggest, if levels serve the game and there are enough of them. */
    public Optional<Level.Rated> playedAt() {
        return playedAt;
    }

    /** Returns the habits. Their costs are chances at the level judged, or under best play at the level played. */
    public Habits habits() {
        return habits;
    }

    public boolean isOwn(int move) {
        return (notes[move] & OWN) != 0;
    }

    /** Returns where the player was building at a move. */
    public Home home(int move) {
        return new Home(CORNERS.get(notes[move] >> CORNER_SHIFT), (notes[move] & UPRIGHT) != 0);
    }

    /** Returns any move of the game that this report is of. */
    public Slip slip(History history, int move) {
        Game before = history.seek(move).current();
        Verdict verdict = review.verdict(move);
        return new Slip(
                move,
                before,
                verdict,
                home(move),
                Fault.find(before.board(), before.rules(), verdict.played(), verdict.best(), home(move)));
    }

    /** Returns the player's own turning points: the one at which the game was lost, and the others by their weight. */
    public List<Slip> turningPoints(History history) {
        return new TurningPoints(review, this::isOwn)
                .weightiestFirst().stream().map(move -> slip(history, move)).toList();
    }

    /** Returns where the game turned for good: the weightiest of the player's errors that was never made good. */
    public Optional<Slip> lostAt(History history) {
        return new TurningPoints(review, this::isOwn).decisive().map(move -> slip(history, move));
    }
}
