package dev.tilework.problem;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;

class ProblemTest {
    @Test
    void aFileFailureIsToldByItsType() {
        assertThat(Problem.reason(new NoSuchFileException("a"))).isEqualTo(Problem.of(Code.NO_SUCH_FILE));
        assertThat(Problem.reason(new AccessDeniedException("a"))).isEqualTo(Problem.of(Code.ACCESS_DENIED));
        assertThat(Problem.reason(new NotDirectoryException("a"))).isEqualTo(Problem.of(Code.FILE_IN_THE_WAY, "a"));
        assertThat(Problem.reason(new FileFailure(Code.FOLDER_TAKEN))).isEqualTo(Problem.of(Code.FOLDER_TAKEN));
    }

    @Test
    void theSystemsOwnWordsArePassedOn() {
        assertThat(Problem.reason(new FileSystemException("a", null, "Datenträger voll")))
                .isEqualTo(Problem.of(Code.SYSTEM_SAYS, "Datenträger voll"));
        assertThat(Problem.reason(new IOException())).isEqualTo(Problem.of(Code.NO_REASON_GIVEN));
    }

    @Test
    void anyFailureBecomesAProblemHoweverItIsWrapped() {
        assertThat(Problem.from(new CompletionException(new Refusal(Code.EMPTY_INPUT))))
                .isEqualTo(Problem.of(Code.EMPTY_INPUT));
        assertThat(Problem.from(new UncheckedIOException(new NoSuchFileException("a"))))
                .isEqualTo(Problem.of(Code.FILE_FAILURE, Problem.of(Code.NO_SUCH_FILE)));
        assertThat(Problem.from(new OutOfMemoryError())).isEqualTo(Problem.of(Code.OUT_OF_MEMORY));
        assertThat(Problem.from(new ArithmeticException()))
                .isEqualTo(Problem.of(Code.UNEXPECTED, "ArithmeticException"));
    }

    @Test
    void aQuoteIsShortAndCannotSteerATerminal() {
        assertThat(Problem.quote("a\033[2J\nb")).isEqualTo("'a?[2J b'");
        assertThat(Problem.quote("x".repeat(99))).hasSize(45);
    }
}
