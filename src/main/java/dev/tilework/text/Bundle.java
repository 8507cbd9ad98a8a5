package dev.tilework.text;

import dev.tilework.problem.Problem;
import dev.tilework.settings.Language;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** One language's texts, plurals and numbers, all from its one file. */
public final class Bundle {
    private static final String LOCALE = "locale.";
    private static final List<String> PLURAL_FORMS = List.of("zero", "one", "two", "few", "many");
    private static final int BLANK_LENGTH = "{0}".length();

    private final Language language;
    private final Map<String, String> file;
    private final Numerals numerals;
    private final Map<String, PluralRule> plurals = new LinkedHashMap<>();

    Bundle(Language language, Map<String, String> file) {
        this.language = language;
        this.file = file;
        numerals = Numerals.of(file);
        for (String form : PLURAL_FORMS) {
            String rule = file.get(LOCALE + "plural." + form);
            if (rule != null) {
                plurals.put(form, PluralRule.parse(rule));
            }
        }
    }

    /** Loads the closest language that has a file: {@code pt-br}, then {@code pt}, then English. */
    public static Bundle of(Language chosen, Locale system) {
        boolean followsSystem = chosen.tag().equals(Language.SYSTEM.tag());
        String tag = followsSystem ? system.toLanguageTag().toLowerCase(Locale.ROOT) : chosen.tag();
        while (!tag.isEmpty() && !tag.equals(Language.ENGLISH.tag())) {
            Optional<Map<String, String>> file = LanguageFiles.read(tag);
            if (file.isPresent()) {
                return new Bundle(new Language(tag), file.get());
            }
            tag = tag.substring(0, Math.max(0, tag.lastIndexOf('-')));
        }
        return english();
    }

    public static Bundle english() {
        return new Bundle(
                Language.ENGLISH, LanguageFiles.read(Language.ENGLISH.tag()).orElseThrow());
    }

    /** Returns every language with its own name for itself, in the order of their tags. It loads none. */
    public static Map<Language, String> languages() {
        Map<Language, String> names = new LinkedHashMap<>();
        for (String tag : LanguageFiles.tags()) {
            names.put(new Language(tag), LanguageFiles.nameOf(tag));
        }
        return Collections.unmodifiableMap(names);
    }

    /** Returns the language that is spoken, which is never {@link Language#SYSTEM}. */
    public Language language() {
        return language;
    }

    /** Returns every text by its key, with its blanks unfilled. */
    public Map<String, String> texts() {
        Map<String, String> texts = new HashMap<>();
        for (Map.Entry<String, String> text : file.entrySet()) {
            if (!text.getKey().startsWith(LOCALE)) {
                texts.put(text.getKey(), text.getValue());
            }
        }
        return Collections.unmodifiableMap(texts);
    }

    /** Fills in {0} to {9}. A problem among the values is worded; all else stays plain text, braces and all. */
    public String get(String key, Object... values) {
        return fill(pattern(key), Arrays.asList(values));
    }

    /** Words a count in the plural form that it takes. The count fills {0}, and the further values {1} onwards. */
    public String count(String key, long count, Object... more) {
        List<Object> values = new ArrayList<>(Arrays.asList(more));
        values.add(0, number(count));
        return fill(pattern(key, count), values);
    }

    /** Words a problem, in the plural form of its first argument if that is a whole number. */
    public String problem(Problem problem) {
        String key = "Problem." + problem.code();
        List<Object> values = problem.arguments();
        boolean counts = !values.isEmpty() && values.get(0) instanceof Number;
        return fill(counts ? pattern(key, ((Number) values.get(0)).longValue()) : pattern(key), values);
    }

    public String number(long number) {
        return numerals.whole(number);
    }

    public String decimal(double number, int places) {
        return numerals.decimal(number, places);
    }

    /** Writes a share from 0 to 1 as a percentage. */
    public String percent(double share, int places) {
        return get(LOCALE + "percent", decimal(100 * share, places));
    }

    private String pattern(String key) {
        String text = file.get(key);
        if (text == null) {
            throw new IllegalArgumentException("There is no text with the key " + key + " in " + language + ".");
        }
        return text;
    }

    private String pattern(String key, long count) {
        for (Map.Entry<String, PluralRule> form : plurals.entrySet()) {
            if (form.getValue().holdsFor(count)) {
                return file.getOrDefault(key + "." + form.getKey(), pattern(key));
            }
        }
        return pattern(key);
    }

    private String fill(String pattern, List<Object> values) {
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (int at = pattern.indexOf('{'); at >= 0; at = pattern.indexOf('{', at + 1)) {
            int index = pattern.startsWith("}", at + 2) ? Character.digit(pattern.charAt(at + 1), 10) : -1;
            if (index >= 0 && index < values.size()) {
                Object value = values.get(index);
                text.append(pattern, from, at).append(value instanceof Problem inner ? problem(inner) : value);
                from = at + BLANK_LENGTH;
            }
        }
        return text.append(pattern, from, pattern.length()).toString();
    }
}
