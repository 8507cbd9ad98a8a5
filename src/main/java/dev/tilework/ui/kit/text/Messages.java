package dev.tilework.ui.kit.text;

import dev.tilework.problem.Problem;
import dev.tilework.settings.Language;
import dev.tilework.text.Bundle;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import javafx.beans.Observable;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;

/** The interface's words in the chosen language, as text that follows a change of it. */
public final class Messages {
    private final ObservableMap<String, String> texts = FXCollections.observableHashMap();
    private final ObjectProperty<Bundle> bundle = new SimpleObjectProperty<>();

    /** What a binding is made from holds it only weakly, so one that a view merely subscribes to would be collected. */
    private final Set<ObservableValue<?>> subscribedTo = new HashSet<>();

    public Messages(ObservableValue<Language> language, Locale system) {
        language.subscribe(chosen -> {
            Bundle words = Bundle.of(chosen, system);
            texts.putAll(words.texts());
            bundle.set(words);
        });
    }

    /** Returns the texts by key, for FXML to bind to under the name {@code text}. */
    public ObservableMap<String, String> texts() {
        return texts;
    }

    public ObservableValue<Bundle> bundle() {
        return bundle;
    }

    /** Returns the families that the language is better set in than the bundled one, split by commas. */
    public ObservableValue<String> typefaces() {
        return bundle.map(words -> words.get("typefaces"));
    }

    /** Fills in {0}, {1} and so on. What is filled in stays plain text, braces and all. */
    public String get(String key, Object... values) {
        return bundle.get().get(key, values);
    }

    /** Words a count, which fills {0}, in the plural form that it takes. */
    public String count(String key, long count, Object... more) {
        return bundle.get().count(key, count, more);
    }

    public String problem(Problem problem) {
        return bundle.get().problem(problem);
    }

    public String number(long number) {
        return bundle.get().number(number);
    }

    public String decimal(double number, int places) {
        return bundle.get().decimal(number, places);
    }

    public String percent(double share) {
        return percent(share, 0);
    }

    public String percent(double share, int places) {
        return bundle.get().percent(share, places);
    }

    /** Writes a date by the pattern that the bundle has under a key. */
    public String date(String key, LocalDate date) {
        return DateTimeFormatter.ofPattern(
                        get(key), Locale.forLanguageTag(bundle.get().language().tag()))
                .format(date);
    }

    public String name(Enum<?> constant) {
        return get(keyOf(constant));
    }

    public String about(Enum<?> constant, Object... values) {
        return get(keyOf(constant) + ".about", values);
    }

    /** Returns a text that follows the language. */
    public ObservableValue<String> text(String key) {
        return bind(() -> get(key));
    }

    /** Returns a value that follows the language and whatever else it is made from. */
    public <T> ObservableValue<T> bind(Supplier<T> worded, Observable... sources) {
        // The bindings that JavaFX makes from a function would swallow its failures.
        return new ObjectBinding<>() {
            {
                bind(bundle);
                bind(sources);
            }

            @Override
            public void addListener(ChangeListener<? super T> listener) {
                subscribedTo.add(this);
                super.addListener(listener);
            }

            @Override
            protected T computeValue() {
                return worded.get();
            }
        };
    }

    static String keyOf(Enum<?> constant) {
        return constant.getDeclaringClass().getSimpleName() + "." + constant.name();
    }
}
