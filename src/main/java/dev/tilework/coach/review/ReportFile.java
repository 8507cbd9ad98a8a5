package dev.tilework.coach.review;

import dev.tilework.coach.level.Level;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** A kept report: a gzip stream of a mark, the two levels, the habits, a note on each move, and the review's own file. */
final class ReportFile {
    private static final int MARK = 0x54575250;
    private static final int NO_SCORE = 0;
    private static final List<Habit> HABITS = List.of(Habit.values());

    private ReportFile() {}

    static void write(Report report, byte[] notes, OutputStream out) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DataOutputStream data = new DataOutputStream(new GZIPOutputStream(packed))) {
            data.writeInt(MARK);
            data.writeInt(ReviewFile.VERSION);
            data.writeInt(report.judgedAt() instanceof Level.Rated rated ? rated.score() : NO_SCORE);
            data.writeInt(report.playedAt().map(Level.Rated::score).orElse(NO_SCORE));
            for (Habit habit : HABITS) {
                Habits.Measure measure = report.habits().of(habit).orElse(new Habits.Measure(0, 0, 0, 0));
                data.writeInt(measure.occasions());
                data.writeInt(measure.kept());
                data.writeInt(measure.lapses());
                data.writeDouble(measure.cost());
            }
            data.writeInt(notes.length);
            data.write(notes);
            report.review().write(data);
        }
        packed.writeTo(out);
    }

    /** The whole stream is unpacked first, so that its checksum has vouched for every number that is then read. */
    static Optional<Report> read(InputStream in) {
        try (InputStream packed = new GZIPInputStream(new ByteArrayInputStream(in.readAllBytes()))) {
            DataInputStream data = new DataInputStream(new ByteArrayInputStream(packed.readAllBytes()));
            if (data.readInt() != MARK || data.readInt() != ReviewFile.VERSION) {
                return Optional.empty();
            }
            Level judgedAt = level(data.readInt()).map(Level.class::cast).orElse(Level.BEST);
            Optional<Level.Rated> playedAt = level(data.readInt());
            Map<Habit, Habits.Measure> measures = new EnumMap<>(Habit.class);
            for (Habit habit : HABITS) {
                measures.put(
                        habit, new Habits.Measure(data.readInt(), data.readInt(), data.readInt(), data.readDouble()));
            }
            measures.values().removeIf(measure -> measure.occasions() == 0);
            byte[] notes = data.readNBytes(data.readInt());
            return Review.read(data).map(review -> new Report(review, judgedAt, playedAt, new Habits(measures), notes));
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }

    private static Optional<Level.Rated> level(int score) {
        return score == NO_SCORE ? Optional.empty() : Optional.of(new Level.Rated(score));
    }
}
