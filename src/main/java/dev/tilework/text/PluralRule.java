package dev.tilework.text;

import java.util.ArrayList;
import java.util.List;

/**
 * A rule of Unicode's CLDR for whole numbers, such as {@code n % 10 = 2..4 and n % 100 != 12..14}.
 *
 * @param alternatives the rule holds if all the relations of any one of them do
 */
record PluralRule(List<List<Relation>> alternatives) {
    record Range(long first, long last) {}

    record Relation(long modulus, boolean negated, List<Range> ranges) {
        boolean holdsFor(long count) {
            long value = Math.abs(count % modulus);
            for (Range range : ranges) {
                if (value >= range.first() && value <= range.last()) {
                    return !negated;
                }
            }
            return negated;
        }
    }

    /** Throws {@link IllegalArgumentException} if the text is no rule. */
    static PluralRule parse(String text) {
        List<List<Relation>> alternatives = new ArrayList<>();
        for (String alternative : split(text.replace(" ", ""), "or")) {
            List<Relation> relations = new ArrayList<>();
            for (String relation : split(alternative, "and")) {
                relations.add(relation(relation));
            }
            alternatives.add(relations);
        }
        return new PluralRule(alternatives);
    }

    boolean holdsFor(long count) {
        for (List<Relation> relations : alternatives) {
            boolean all = true;
            for (Relation relation : relations) {
                all &= relation.holdsFor(count);
            }
            if (all) {
                return true;
            }
        }
        return false;
    }

    private static Relation relation(String text) {
        boolean negated = text.contains("!=");
        List<String> sides = split(text, negated ? "!=" : "=");
        List<String> operand = split(sides.get(0), "%");
        if (sides.size() != 2 || operand.size() > 2 || !operand.get(0).equals("n")) {
            throw new IllegalArgumentException(text);
        }
        List<Range> ranges = new ArrayList<>();
        for (String range : split(sides.get(1), ",")) {
            List<String> ends = split(range, "..");
            ranges.add(new Range(Long.parseLong(ends.get(0)), Long.parseLong(ends.get(ends.size() - 1))));
        }
        return new Relation(operand.size() == 1 ? Long.MAX_VALUE : Long.parseLong(operand.get(1)), negated, ranges);
    }

    /** Splits without a regular expression, since the first count is worded while the window starts. */
    private static List<String> split(String text, String separator) {
        List<String> parts = new ArrayList<>();
        int from = 0;
        for (int at = text.indexOf(separator); at >= 0; at = text.indexOf(separator, from)) {
            parts.add(text.substring(from, at));
            from = at + separator.length();
        }
        parts.add(text.substring(from));
        return parts;
    }
}
