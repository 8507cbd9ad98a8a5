package dev.tilework.format.typed;

import static dev.tilework.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Board;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PositionCodeTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Code: 2010004a0",
                "My position\n2010004a0\nthanks",
                "**2010004A0**",
                "https://2048verse.com/p/2010004a0\n4 0 2/0 0 0/16 1024 0"
            })
    void findsACodeAmongWords(String text) throws Refusal {
        assertThat(TypedBoard.read(text)).hasToString("4 0 2/0 0 0/16 1024 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"help", "2048", "game2048", "fallback", "Score:\n1024", "Date: 20261225", "Hello\nthere"})
    void aWordOrANumberIsNoCode(String text) {
        assertThat(refusalOf(() -> TypedBoard.read(text))).contains("no board");
    }

    @Test
    void aCodeThatSpellsAWordIsWrittenSoThatItIsReadBack() throws Refusal {
        Board face = Board.parse("32768 1024/4096 16384");

        assertThat(PositionCode.write(face)).isEqualTo("0xface");
        assertThat(TypedBoard.read("0xface")).isEqualTo(face);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2010004a0\n2010004b0", "2048verse.com/p/2010004a0\n2 0/0 2"})
    void aCodeBesideAnotherBoardIsRefused(String text) {
        assertThat(refusalOf(() -> TypedBoard.read(text))).contains("two boards");
    }
}
