package dev.tilework.storage;

import java.util.HexFormat;
import java.util.Optional;

/** Lets any text stand on one line, by writing what would not survive there as Java's properties files do. */
final class Escapes {
    private static final int HEX_DIGITS = 4;

    private Escapes() {}

    /** Escapes the reserved characters, and whatever reading a line would change or could not encode. */
    static String escape(String text, String reserved) {
        StringBuilder escaped = new StringBuilder(text.length());
        for (int index = 0; index < text.length(); index++) {
            char character = text.charAt(index);
            boolean stripped = (index == 0 || index == text.length() - 1) && Character.isWhitespace(character);
            if (character == '\\' || character == '\n') {
                escaped.append(character == '\n' ? "\\n" : "\\\\");
            } else if (stripped
                    || Character.isISOControl(character)
                    || Character.isSurrogate(character)
                    || reserved.indexOf(character) >= 0) {
                escaped.append("\\u").append(HexFormat.of().toHexDigits(character));
            } else {
                escaped.append(character);
            }
        }
        return escaped.toString();
    }

    /** The result is empty if an escape is broken. */
    static Optional<String> unescape(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        int from = 0;
        for (int at = text.indexOf('\\'); at >= 0; at = text.indexOf('\\', from)) {
            plain.append(text, from, at);
            from = at + 2;
            if (text.startsWith("\\", at + 1) || text.startsWith("n", at + 1)) {
                plain.append(text.charAt(at + 1) == 'n' ? '\n' : '\\');
            } else if (text.startsWith("u", at + 1) && isHex(text, from)) {
                plain.append((char) HexFormat.fromHexDigits(text, from, from + HEX_DIGITS));
                from += HEX_DIGITS;
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(plain.append(text, from, text.length()).toString());
    }

    private static boolean isHex(String text, int from) {
        return from + HEX_DIGITS <= text.length()
                && text.substring(from, from + HEX_DIGITS).chars().allMatch(HexFormat::isHexDigit);
    }
}
