package dev.tilework.ui.study.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.grid.Direction;
import dev.tilework.settings.Language;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.answer.MoveMark;
import dev.tilework.ui.kit.answer.Tone;
import dev.tilework.ui.kit.text.Messages;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdviceTextTest {
    private final AdviceText words =
            new AdviceText(new Messages(new SimpleObjectProperty<>(Language.ENGLISH), Locale.ENGLISH));

    @ParameterizedTest
    @CsvSource({
        "0.782384, 78.2%, about 78%",
        "0.99996, over 99.9%, over 99%",
        "0.0002, under 0.1%, under 1%",
        "1, 100%, over 99%",
        "0, 0%, under 1%"
    })
    void anEstimateNeverReadsAsExactAndNothingIsRoundedToACertainty(double chance, String exact, String estimated) {
        assertThat(words.figure(new Outlook.ExactChance(chance, 128, 32_768))).isEqualTo(exact);
        assertThat(words.figure(new Outlook.EstimatedChance(chance, 2048))).isEqualTo(estimated);
    }

    @Test
    void figuresStandBesideTheBoardOnlyIfTheyTellTheMovesApart() {
        assertThat(words.marks(advice(0.984, 0.5), Optional.of(Direction.DOWN)))
                .containsExactly(
                        new MoveMark(Direction.UP, Tone.GOOD, "≈98%"),
                        new MoveMark(Direction.DOWN, Tone.BAD, "≈50%", "Played"));
        assertThat(words.marks(advice(0.999, 0.995), Optional.empty()))
                .containsExactly(new MoveMark(Direction.UP, Tone.GOOD));
        assertThat(words.caption(advice(0.999, 0.995))).isEqualTo("Answered for best play");
    }

    @Test
    void noMoveIsPraisedWhereEveryMoveLoses() {
        Advice lost = new Advice(
                List.of(
                        new RatedMove(Direction.UP, 0, new Outlook.LosesByForce()),
                        new RatedMove(Direction.DOWN, 0, new Outlook.LosesByForce())),
                Advice.Unit.CHANCE,
                Map.of());

        Answer answer = words.answer(new Hint(lost, Optional.empty(), true));

        assertThat(answer.words()).startsWith("Every move loses");
        assertThat(answer.marks()).containsExactly(new MoveMark(Direction.UP, Tone.PLAIN));
    }

    private static Advice advice(double up, double down) {
        return new Advice(
                List.of(estimated(Direction.UP, up), estimated(Direction.DOWN, down)),
                Advice.Unit.RATING,
                Map.of(Direction.UP, 0.0, Direction.DOWN, 1 - down / up));
    }

    private static RatedMove estimated(Direction move, double chance) {
        return new RatedMove(move, chance, new Outlook.EstimatedChance(chance, 2048));
    }

    @Test
    void onlyFlawlessPlayShowsAHundred() {
        assertThat(words.accuracy(OptionalDouble.of(99.7))).isEqualTo("99%");
        assertThat(words.accuracy(OptionalDouble.of(100))).isEqualTo("100%");
    }
}
