package dev.tilework.format.typed;

import dev.tilework.problem.Problem;
import java.util.List;

/**
 * A line of the text, as one separator splits it.
 *
 * @param number its place in the text, from 0
 * @param declared whether it was cut from a line of rows, and so cannot be a title or a remark
 * @param cells its best run of cells, between the text before and the text after
 */
record Line(int number, String text, boolean declared, String before, List<String> cells, String after) {
    /** Returns whether it has nothing but blanks or dashes for cells, as a rule or a spacer has. */
    boolean isBare() {
        return cells.stream().allMatch(Cells::isFaint);
    }

    boolean mayBeRule() {
        return isBare() && !declared;
    }

    boolean isBlank() {
        return cells.stream().allMatch(String::isEmpty);
    }

    /** Returns whether slashes or brackets mark it as a row, so that words beside it do not make it a sentence. */
    boolean isMarkedAsRow() {
        return declared || before.endsWith("[");
    }

    /** Returns whether it numbers the columns. */
    boolean isHeading() {
        List<String> numbers = cells.stream()
                .dropWhile(String::isEmpty)
                .takeWhile(cell -> !cell.isEmpty())
                .toList();
        boolean fillsTheLine =
                numbers.size() > 2 ? numbers.size() + 2 >= cells.size() : !cells.isEmpty() && cells.lastIndexOf("") < 1;
        return !declared
                && fillsTheLine
                && Cells.countOff(numbers)
                && numbers.stream().map(Cells::value).anyMatch("1"::equals);
    }

    /** Returns how many cells there are without those at the end that may be mere punctuation. */
    int certainLength() {
        int length = cells.size();
        while (length > 0
                && (cells.get(length - 1).isEmpty()
                        || (Cells.hasWords(after) && cells.get(length - 1).matches("[-*.]++")))) {
            length--;
        }
        return length;
    }

    /** Returns how much this looks like a row. Digits count, so that no separator wins by cutting numbers in two. */
    static int weight(List<String> cells) {
        int weight = 0;
        for (String cell : cells) {
            weight += Math.max(
                    1,
                    Cells.isSound(cell)
                            ? 4 * (int) cell.chars().filter(Character::isDigit).count()
                            : 0);
        }
        return weight;
    }

    Line with(List<String> otherCells) {
        return new Line(number, text, declared, before, otherCells, after);
    }

    Line at(int otherNumber) {
        return new Line(otherNumber, text, declared, before, cells, after);
    }

    String quoted() {
        return Problem.quote(text.strip().replaceAll(" {2,}+", " "));
    }
}
