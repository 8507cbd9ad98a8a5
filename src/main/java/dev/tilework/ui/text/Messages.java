package dev.tilework.ui.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tilework.format.Phrase;
import dev.tilework.record.Kind;
import dev.tilework.record.Origin;
import dev.tilework.settings.Language;
import dev.tilework.snake.SnakeOptions;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.function.Supplier;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;

/** The interface's words, in the chosen language. */
public final class Messages {
    private final ObservableMap<String, String> texts = FXCollections.observableHashMap();
    private final IntegerProperty edition = new SimpleIntegerProperty();
    private Language spoken = Language.EN;

    public Messages(ObservableValue<Language> language, Locale system) {
        language.subscribe(chosen -> {
            spoken = chosen.resolve(system);
            texts.putAll(load(spoken));
            edition.set(edition.get() + 1);
        });
    }

    static Map<String, String> load(Language language) {
        String name = "messages_" + language.name().toLowerCase(Locale.ROOT) + ".properties";
        Properties file = new Properties();
        try (InputStream in = requireNonNull(Messages.class.getResourceAsStream(name), name)) {
            file.load(new InputStreamReader(in, UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, String> loaded = new HashMap<>();
        file.stringPropertyNames().forEach(key -> loaded.put(key, file.getProperty(key)));
        return loaded;
    }

    /** Returns the texts by key, for FXML to bind to under the name {@code text}. */
    public ObservableMap<String, String> texts() {
        return texts;
    }

    /** Fills in {0}, {1} and so on. What is filled in stays plain text, braces and all. */
    public String get(String key, Object... values) {
        return Phrase.of(requireNonNull(texts.get(key), key), values).toString();
    }

    /** Words the cause of a refusal or of a failing disk. What the system says in words of its own stays as it is. */
    public String cause(Phrase phrase) {
        Map<String, String> causes = Causes.load(spoken);
        return phrase.in(pattern -> causes.getOrDefault(pattern, pattern));
    }

    /** Words a count, with the key's {@code .one} form for 1. */
    public String count(String key, long count) {
        return get(count == 1 ? key + ".one" : key, Figures.grouped(count));
    }

    public String name(Enum<?> constant) {
        return get(keyOf(constant));
    }

    public String about(Enum<?> constant) {
        return get(keyOf(constant) + ".about");
    }

    public String name(Kind kind) {
        if (kind instanceof Kind.Tiles tiles) {
            return Figures.joined(name(tiles.rules()), Figures.size(tiles.size()));
        }
        SnakeOptions options = ((Kind.Snake) kind).options();
        String edges = options.edges() == SnakeOptions.Edges.WRAP ? get("wraps") : name(options.edges());
        return options.field() == SnakeOptions.Field.FULL
                ? Figures.joined(edges, get("atSpeed", name(options.speed())))
                : Figures.joined(edges, name(options.speed()), get("smallField"));
    }

    /** Names a kind among games of both sorts. */
    public String fullName(Kind kind) {
        return kind instanceof Kind.Snake ? Figures.joined(get("snake"), name(kind)) : name(kind);
    }

    public String title(Kind kind, Origin origin) {
        return origin instanceof Origin.Daily daily
                ? Figures.joined(get("daily"), daily.date().toString())
                : fullName(kind);
    }

    /** Returns a text that follows the language and whatever else it is made from. */
    public StringBinding bind(Supplier<String> text, Observable... sources) {
        Observable[] all = Arrays.copyOf(sources, sources.length + 1);
        all[sources.length] = edition;
        return Bindings.createStringBinding(text::get, all);
    }

    /** Returns something that changes whenever the language does. */
    public Observable edition() {
        return edition;
    }

    static String keyOf(Enum<?> constant) {
        return constant.getDeclaringClass().getSimpleName() + "." + constant.name();
    }
}
