package dev.tilework.format.input;

import dev.tilework.problem.Code;
import dev.tilework.problem.Refusal;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;

/** Takes out of text the differences that come only from how it was typed, pasted or saved. */
public final class CleanText {
    private static final Pattern FENCE = Pattern.compile("(?m)^\\h*+(```|~~~)[\\w+-]*+\\h*+$");

    private CleanText() {}

    public static String of(String text) throws Refusal {
        String plain = Normalizer.normalize(
                        text.replaceAll("[\\u00B2\\u00B3\\u00B9\\u2070-\\u2079]++", "^$0"), Normalizer.Form.NFKC)
                .replaceAll("\\R", "\n")
                .replaceAll("\\e\\[[\\d;?]{0,40}+\\p{Alpha}|[\\p{Cf}\\x1A\\uFE0F]", "");
        if (plain.indexOf(0) >= 0) {
            throw new Refusal(Code.NOT_TEXT);
        }
        return FENCE.matcher(plain).replaceAll("").replace("`", "");
    }

    /** Drops the blank lines and the code fence that a pasted replay may start with. */
    public static String withoutPreamble(String head) {
        return head.replaceFirst("^[\\s\\h\\uFEFF\\uFFFD]*+(```\\w*+\\R)?[\\s\\h`\\uFFFD]*+", "");
    }

    public static void checkNesting(String text) throws Refusal {
        int depth = 0;
        for (int index = 0; index < text.length(); index++) {
            char character = text.charAt(index);
            depth += character == '[' || character == '{'
                    ? 1
                    : (character == ']' || character == '}') && depth > 0 ? -1 : 0;
            if (depth > Limits.JSON_DEPTH) {
                throw new Refusal(Code.NESTED_TOO_DEEP);
            }
        }
    }

    public static List<String> filledLines(String text) {
        return text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    }
}
