package dev.tilework.format.picture;

import java.util.Optional;

/**
 * What a cell says at first sight, without regard to the others.
 *
 * @param answer one of {@link DigitNetwork}'s
 * @param line the box around the writing, if there is any
 * @param alone whether that is nearly all the ink in the cell
 */
record Glance(Face face, int answer, double chance, Optional<Box> line, boolean alone, double contrast) {
    /** Shading and textures seldom have more contrast than this. */
    static final double FAINT = 40;

    static Glance at(Face face, DigitNetwork network) {
        Glance first = face.ink().map(ink -> of(face, ink, network)).orElseGet(() -> blank(face));
        if (first.isTile() || (first.answer == DigitNetwork.OTHER && first.contrast > FAINT)) {
            return first;
        }
        // Shading or a rim may be stronger than faint digits.
        return face.inks().stream()
                .skip(1)
                .map(ink -> of(face, ink, network))
                .filter(next -> next.isTile() && next.chance > 0.9)
                .findFirst()
                .map(next -> new Glance(face, next.answer, next.chance, next.line, false, next.contrast))
                .orElse(first);
    }

    private static Glance of(Face face, Ink ink, DigitNetwork network) {
        return ink.line()
                .map(line -> {
                    float[] chances = network.chances(Shape.of(ink, line));
                    int answer = DigitNetwork.likeliest(chances);
                    return new Glance(
                            face,
                            answer,
                            chances[answer],
                            Optional.of(line),
                            ink.shareIn(line) >= 0.75,
                            ink.contrast());
                })
                .orElseGet(() -> blank(face));
    }

    private static Glance blank(Face face) {
        return new Glance(face, DigitNetwork.EMPTY, 1, Optional.empty(), true, 0);
    }

    boolean isTile() {
        return answer != DigitNetwork.EMPTY && answer != DigitNetwork.OTHER;
    }
}
