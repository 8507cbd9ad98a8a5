package dev.tilework.format.typed;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Tells a title, or a remark under a board, from a row with a slip in it, which must be refused and not dropped. */
final class Titles {
    private static final Pattern WORD = Pattern.compile("\\p{L}{2}|\\p{IsHan}|\\d[xX×]\\d");

    private Titles() {}

    static boolean hasWord(String text) {
        return WORD.matcher(text).find();
    }

    static List<String> drop(List<String> lines, Function<String, List<String>> split) {
        List<List<String>> plainRows =
                lines.stream().filter(line -> !hasWord(line)).map(split).toList();
        int columns = plainRows.isEmpty() ? 0 : TypedBoard.usualLength(plainRows);
        int first = 0;
        int end = lines.size();
        while (first < end && isCaption(lines.get(first), split.apply(lines.get(first)), columns)) {
            first++;
        }
        while (first < end && isCaption(lines.get(end - 1), split.apply(lines.get(end - 1)), columns)) {
            end--;
        }
        boolean namesTheGame = end - first > 1
                && lines.get(first).matches("[#*=\\-\\h]*+2048[#*=!:\\-\\h]*+")
                && split.apply(lines.get(first + 1)).size() > 1;
        return lines.subList(namesTheGame ? first + 1 : first, end);
    }

    private static boolean isCaption(String line, List<String> tokens, int columns) {
        long numbers = tokens.stream().filter(Titles::isWrittenCell).count();
        if (isRowOfPlaceholders(tokens, columns)) {
            return false;
        }
        if (numbers == 0) {
            return hasWord(line) || (line.matches(".*\\p{L}.*") && !line.matches(".*\\d.*"));
        }
        long cells = numbers + tokens.stream().filter(String::isEmpty).count();
        boolean startsAsRow = tokens.get(0).isEmpty() || isWrittenCell(tokens.get(0));
        boolean mostlyCells = 2 * cells > tokens.size() || (2 * cells == tokens.size() && startsAsRow && columns > 2);
        boolean likeARow = mostlyCells
                && (columns == 0 || tokens.size() == columns || ((startsAsRow || numbers > 1) && cells >= columns));
        return hasWord(line) && !likeARow;
    }

    /** Spots a row whose empty cells are all one word that we do not know, such as null. */
    private static boolean isRowOfPlaceholders(List<String> tokens, int columns) {
        List<String> written = tokens.stream().filter(token -> !token.isEmpty()).toList();
        List<String> words =
                written.stream().filter(token -> !isWrittenCell(token)).toList();
        return written.size() == columns
                && words.size() > 1
                && Set.copyOf(words).size() == 1;
    }

    private static boolean isWrittenCell(String token) {
        return token.matches("\\d++|[-._]");
    }
}
