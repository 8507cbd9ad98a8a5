package dev.tilework.format.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** What stands between the cells of a row. One serves the whole text; of two that read it equally well, the earlier. */
enum Separator {
    /** Bars between the cells and around them. */
    FRAME("|", "\\|"),
    BAR("|", "\\|"),
    TAB("\t", "\t"),
    SEMICOLON(";", ";"),
    AMPERSAND("&", "&"),
    COMMA(",", ","),
    SLASH("/", "/"),
    COLON(" : ", " : "),
    HYPHEN("-", "(?<=\\d)-(?=\\d)"),
    SPACE("", "\\s++|(?=\\|)|(?<=\\|)(?!\\s)"),
    /** Spaces, commas and semicolons, mixed at will. */
    ANY("", "\\s*+[,;]\\s*+|\\s++");

    private final String sign;
    private final Pattern pattern;

    Separator(String sign, String pattern) {
        this.sign = sign;
        this.pattern = Pattern.compile(pattern);
    }

    /** Returns whether nothing at all between two separators is an empty cell. */
    boolean showsBlanks() {
        return !sign.isEmpty();
    }

    boolean suits(List<String> lines) {
        return lines.stream().anyMatch(line -> line.contains(sign)) && (this != (isFramed(lines) ? BAR : FRAME));
    }

    Line read(String text) {
        return read(0, text);
    }

    Line read(int number, String marked) {
        boolean declared = marked.startsWith(RowBreaks.DECLARED);
        String text = declared ? marked.substring(RowBreaks.DECLARED.length()) : marked;
        List<String> pieces = pieces(text);
        int bestFrom = 0;
        int bestTo = 0;
        int bestWeight = 0;
        for (int from = 0, to = 0; to <= pieces.size(); to++) {
            if (to == pieces.size() || !isCell(pieces.get(to))) {
                int weight = to - from > 1 ? Line.weight(pieces.subList(from, to)) : 0;
                if (weight > bestWeight) {
                    bestFrom = from;
                    bestTo = to;
                    bestWeight = weight;
                }
                from = to + 1;
            }
        }
        return new Line(
                number,
                text,
                declared,
                String.join(" ", pieces.subList(0, bestFrom)).strip(),
                pieces.subList(bestFrom, bestTo),
                String.join(" ", pieces.subList(bestTo, pieces.size())).strip());
    }

    /** Splits a line, and parts a label from the cell after it and a remark from the cell before it. */
    List<String> pieces(String text) {
        if (!showsBlanks()) {
            List<String> words = List.of(pattern.split(text.strip(), -1));
            // Passing over a blank between two commas would shift the cells after it.
            return this == ANY && words.subList(0, words.size() - 1).contains("") ? List.of(text) : words;
        }
        String[] fields = pattern.split(text, -1);
        List<String> pieces = new ArrayList<>();
        for (int at = 0; at < fields.length; at++) {
            String field = fields[at].strip();
            if (this == FRAME && (at == 0 || at == fields.length - 1)) {
                pieces.add(at == 0 ? field + " |" : "| " + field);
            } else if (Cells.isCell(field)) {
                pieces.add(field);
            } else {
                pieces.addAll(parted(fields[at], at > 0, at < fields.length - 1));
            }
        }
        return pieces;
    }

    private List<String> parted(String field, boolean endsRow, boolean startsRow) {
        List<String> words = new ArrayList<>(List.of(field.strip().split("\\s++", -1)));

        List<String> pieces = new ArrayList<>();
        if (endsRow && words.size() > 1 && Cells.isCell(words.get(0)) && !Cells.isSound(words.get(1))) {
            pieces.add(words.remove(0));
        } else if (endsRow && isPunctuation() && field.matches("\\s++[\\[\\]<#←→].*")) {
            pieces.add("");
        }
        int last = words.size() - 1;
        if (startsRow && isLabelAndCell(words)) {
            pieces.addAll(List.of(remark(words.subList(0, last)), words.get(last)));
        } else {
            pieces.add(pieces.isEmpty() ? String.join(" ", words) : remark(words));
            pieces.addAll(startsRow && isPunctuation() && field.matches(".*[\\[:=>]\\s++") ? List.of("") : List.of());
        }
        return pieces;
    }

    private static boolean isLabelAndCell(List<String> words) {
        return words.size() > 1
                && Cells.isCell(words.get(words.size() - 1))
                && !words.get(words.size() - 2).matches("\\d++");
    }

    /** After a label and a space, or before a space and a remark, a comma shows a blank cell. A tab or a bar does not. */
    private boolean isPunctuation() {
        return this == COMMA || this == SEMICOLON;
    }

    /** The space keeps a bullet or a dash beside a cell from being a cell itself. */
    private static String remark(List<String> words) {
        return String.join(" ", words) + " ";
    }

    private boolean isCell(String piece) {
        return Cells.isCell(piece) && (showsBlanks() || !piece.isEmpty());
    }

    /** A table is framed if what lies outside its outer bars is no column of tiles: nothing, labels, or a score. */
    private static boolean isFramed(List<String> lines) {
        List<String> rows = lines.stream()
                .filter(line -> line.indexOf('|') < line.lastIndexOf('|'))
                .filter(line -> line.chars().anyMatch(Character::isDigit))
                .filter(line ->
                        !BAR.read(line).cells().isEmpty() && !BAR.read(line).isHeading())
                .toList();
        List<String> left = rows.stream()
                .map(row -> row.substring(0, row.indexOf('|')).strip())
                .map(side -> side.substring(side.lastIndexOf(' ') + 1))
                .toList();
        List<String> right = rows.stream()
                .map(row -> row.substring(row.lastIndexOf('|') + 1).strip().split(" ", 2)[0])
                .toList();
        long cellsOnRight = right.stream().filter(Cells::isWritten).count();
        boolean scoreAtMost =
                2 * cellsOnRight < rows.size() && rows.stream().noneMatch(row -> row.matches(".*\\| ?\\d[^|]*+"));
        return (left.stream().noneMatch(Cells::isWritten) || Cells.countOff(left))
                && (scoreAtMost || Cells.countOff(right));
    }
}
