package dev.tilework.ui.kit.system;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Programs that print what a test tells them to. Any other is missing. */
final class FakePrograms implements Programs {
    final List<String> run = new ArrayList<>();

    private final Map<String, String> outputs = new HashMap<>();

    FakePrograms printing(String wordOfCommand, String output) {
        outputs.put(wordOfCommand, output);
        return this;
    }

    @Override
    public Optional<String> output(String... command) {
        run.add(command[0]);
        return List.of(command).stream()
                .filter(outputs::containsKey)
                .findFirst()
                .map(outputs::get);
    }
}
