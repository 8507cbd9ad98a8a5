package dev.tilework.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.storage.DataFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** The failures that the game has logged in a data folder. A job's crash reaches a test in no other way. */
final class ErrorsLog {
    private final List<String> expected = new ArrayList<>();

    void expect(String partOfTheFailure) {
        expected.add(partOfTheFailure);
    }

    /** Call it once the store is closed, and so has written all that it had. */
    void check(DataFolder folder) throws IOException {
        String log = Files.isRegularFile(folder.log()) ? Files.readString(folder.log()) : "";
        assertThat(log.split("(?m)^(?=\\d{4}-\\d\\d-\\d\\dT)"))
                .filteredOn(entry -> !entry.isBlank() && expected.stream().noneMatch(entry::contains))
                .as("failures in errors.log")
                .isEmpty();
        assertThat(expected).allSatisfy(failure -> assertThat(log).contains(failure));
    }
}
