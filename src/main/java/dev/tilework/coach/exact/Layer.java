package dev.tilework.coach.exact;

import java.util.Arrays;

/** Some boards of one sum, as a bit for each rank, with room for a value each. A solve refills a few of these in turn. */
final class Layer {
    /** Work is shared out in pieces of this many words of bits. */
    private static final int CHUNK_WORDS = Batch.CAPACITY / Long.SIZE;

    private final HalfBoards halves;
    private final int[] firstRanks;
    private final long[] words;

    /** For each word, and for the end: how many boards come before it. */
    private final int[] before;

    private float[] values = new float[0];
    private int sum;
    private int wordCount;

    Layer(HalfBoards halves, int mostRanks) {
        this.halves = halves;
        firstRanks = new int[halves.highCount() + 1];
        words = new long[wordsFor(mostRanks)];
        before = new int[words.length + 1];
    }

    static int wordsFor(int ranks) {
        return (ranks + Long.SIZE - 1) / Long.SIZE;
    }

    /** Makes this a layer of that sum, with no boards. */
    void start(int newSum) {
        sum = newSum;
        halves.layOut(sum, firstRanks);
        wordCount = 0;
    }

    /** Takes as its boards those that any of the rows of bits marks, and wipes the rows. */
    void collect(long[][] marks) {
        wordCount = wordsFor(ranks());
        Arrays.fill(words, 0, wordCount, 0);
        for (long[] row : marks) {
            for (int word = 0; word < wordCount; word++) {
                words[word] |= row[word];
            }
            Arrays.fill(row, 0, wordCount, 0);
        }
        int count = 0;
        for (int word = 0; word < wordCount; word++) {
            count += Long.bitCount(words[word]);
            before[word + 1] = count;
        }
    }

    static void mark(long[] marks, int rank) {
        marks[rank >>> 6] |= 1L << rank;
    }

    /** Returns how many boards there are of this sum. */
    int ranks() {
        return firstRanks[firstRanks.length - 1];
    }

    /** Returns how many of them are here. */
    int size() {
        return before[wordCount];
    }

    int rank(long code) {
        return halves.rank(code, firstRanks);
    }

    /** Returns the values in the order of the boards. The array may be longer. */
    float[] values() {
        if (values.length < size()) {
            values = new float[size() + size() / 4];
        }
        return values;
    }

    /** Returns the value of a board that is here. */
    float value(long code) {
        int rank = rank(code);
        return values[before[rank >>> 6] + Long.bitCount(words[rank >>> 6] & ((1L << rank) - 1))];
    }

    long word(int word) {
        return words[word];
    }

    int wordCount() {
        return wordCount;
    }

    int chunks() {
        return (wordCount + CHUNK_WORDS - 1) / CHUNK_WORDS;
    }

    void unpack(int chunk, Batch batch) {
        int count = 0;
        int high = highAtOrBefore(chunk * Batch.CAPACITY);
        int end = Math.min(wordCount, (chunk + 1) * CHUNK_WORDS);
        for (int word = chunk * CHUNK_WORDS; word < end; word++) {
            for (long bits = words[word]; bits != 0; bits &= bits - 1) {
                int rank = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
                while (firstRanks[high + 1] <= rank) {
                    high++;
                }
                halves.unpack(sum, high, rank - firstRanks[high], batch, count++);
            }
        }
        batch.count = count;
        batch.first = before[chunk * CHUNK_WORDS];
    }

    private int highAtOrBefore(int rank) {
        int found = Arrays.binarySearch(firstRanks, rank);
        return found >= 0 ? found : -found - 2;
    }
}
