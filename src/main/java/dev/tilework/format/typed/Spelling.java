package dev.tilework.format.typed;

import dev.tilework.format.input.Limits;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Brings the many ways of drawing a border, a bracket, a dash or a large number down to one of each. */
final class Spelling {
    private record Rule(Pattern pattern, String replacement) {
        Rule(String pattern, String replacement) {
            this(Pattern.compile(pattern), replacement);
        }
    }

    /** No tile ends in three digits that are a tile too, so joining these can never swallow a cell. */
    private static final Pattern GROUPED_TILE = Pattern.compile(IntStream.rangeClosed(10, Limits.TILE_EXPONENT + 1)
            .mapToObj(exponent -> String.valueOf(1L << exponent).replaceAll("(?<=\\d)(?=(?:\\d{3})+$)", "[,. '’_]"))
            .collect(Collectors.joining("|", "(?<!\\d)(?=\\d)(?:", ")(?![\\da-zA-Z])")));

    private static final List<Rule> RULES = List.of(
            new Rule("(?i)(?<=</t[dh]>|<tr>)\\s++", ""),
            new Rule("(?i)</tr>\\s*+", "|\n"),
            new Rule("(?i)<t[dh](?: [^<>]{0,200}+)?>", "|"),
            new Rule("(?i)<br ?/?>|\\\\r\\\\n|(?<!\\\\)\\\\n(?![a-z]{2}(?<!ul|on))", "\n"),
            new Rule("(?i)</?(?:t[rdh]|table|tbody|thead|b|strong|pre|code)(?: [^<>]{0,200}+)?>|&nbsp;|\\\\hline", ""),
            new Rule("\\\\t(?![a-z])", "\t"),
            new Rule("[\"'‘’“”„‚′«»「」]", ""),
            new Rule("(?<![\\d,])(0|[1-9]\\d{0,9}+),00++(?![\\d,])", "$1"),
            new Rule("[│┃┆┇┊┋╎╏║¦]", "|"),
            new Rule("[\\u2500-\\u257F]", "="),
            new Rule("[\\u2010-\\u2015\\u2212]", "-"),
            new Rule("[•◦▪●]", "*"),
            new Rule("[。・⋅]", "."),
            new Rule("、", ","),
            new Rule("[({【⎡⎢⎣]", "["),
            new Rule("[)}】⎤⎥⎦]", "]"),
            // The labels that R prints, the size of an array in C, and a tile that a terminal game marks as new.
            new Rule("(?<=\\w)(?:\\[\\w{0,4}+]){2,3}+", ""),
            new Rule("\\[,\\d]|\\[\\d,]", ""),
            new Rule("> ?(\\d{1,10}+) ?<", "*$1*"),
            // A label before a row, or a remark after it, is set off from it.
            new Rule("(?<!\\d\\d)([:=])(?=[\\p{L}\\d.\\[])", "$1 "),
            new Rule("(?<=[\\d.])(?=<-|[←→#])", " "),
            new Rule("(?m)(?<=^|\\h)//", "#"));

    private Spelling() {}

    static String unified(String text) {
        String unified =
                GROUPED_TILE.matcher(text).replaceAll(tile -> tile.group().replaceAll("\\D", ""));
        for (Rule rule : RULES) {
            unified = rule.pattern().matcher(unified).replaceAll(rule.replacement());
        }
        return unified;
    }
}
