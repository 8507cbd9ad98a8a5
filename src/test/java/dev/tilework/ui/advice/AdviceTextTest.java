package dev.tilework.ui.advice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.coach.advice.Outlook;
import dev.tilework.settings.Language;
import dev.tilework.ui.text.Messages;
import java.util.Locale;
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
    void onlyFlawlessPlayShowsAHundred() {
        assertThat(words.accuracy(OptionalDouble.of(99.7))).isEqualTo("99%");
        assertThat(words.accuracy(OptionalDouble.of(100))).isEqualTo("100%");
    }
}
