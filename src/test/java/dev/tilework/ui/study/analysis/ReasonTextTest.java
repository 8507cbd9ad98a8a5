package dev.tilework.ui.study.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.coach.review.Fault;
import dev.tilework.coach.review.Reason;
import dev.tilework.commentary.Commentary;
import dev.tilework.grid.Direction;
import dev.tilework.settings.Language;
import dev.tilework.text.Bundle;
import dev.tilework.ui.kit.text.Messages;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReasonTextTest {
    private static final List<Reason> ONE_OF_EACH = List.of(
            new Reason.MissesWin(),
            new Reason.LosesByForce(3),
            new Reason.RisksLosing(1, 0.9, 0.1),
            new Reason.LeavesCorner(512),
            new Reason.MissesCorner(512),
            new Reason.RisksForcedMove(512, 0.3, 0),
            new Reason.OpensEdge(Direction.DOWN),
            new Reason.ShiftsTile(128),
            new Reason.LiftsLine(128, Direction.DOWN),
            new Reason.Strays(64),
            new Reason.BreaksOrder(2, 64),
            new Reason.LeavesFewerPairs(0, 2),
            new Reason.Splits(128, 256),
            new Reason.MissesLink(128, 256),
            new Reason.MissesMerge(64),
            new Reason.MissesPair(64),
            new Reason.Buries(4, 256),
            new Reason.LeavesLessRoom(1, 3));

    @ParameterizedTest
    @ValueSource(strings = {"en", "zh"})
    void everyKindOfReasonHasANameAndASentenceWithEveryBlankFilled(Language language) {
        assertThat(ONE_OF_EACH)
                .extracting(Object::getClass)
                .hasSameSizeAs(Stream.of(Reason.class.getDeclaredClasses())
                        .filter(Class::isRecord)
                        .toList())
                .doesNotHaveDuplicates();
        assertThat(ONE_OF_EACH).allSatisfy(reason -> {
            Commentary commentary = new Commentary(Bundle.of(language, Locale.ENGLISH));
            Fault fault = new Fault(reason, Direction.LEFT, Direction.UP, List.of());
            assertThat(commentary.label(fault) + commentary.warning(fault)).doesNotContain("{");
            assertThat(in(language).kind(reason.code())).isNotBlank();
            assertThat(in(language).sentence(reason, Direction.LEFT, Direction.UP))
                    .doesNotContain("{");
        });
    }

    @Test
    void aRiskIsSetAgainstTheBestMoves() {
        assertThat(in(Language.ENGLISH).sentence(new Reason.RisksLosing(3, 0.82, 0), Direction.LEFT, Direction.UP))
                .isEqualTo("Left ends the game within 3 moves 82% of the time; Up never does.");
    }

    private static ReasonText in(Language language) {
        return new ReasonText(new Messages(new SimpleObjectProperty<>(language), Locale.ENGLISH));
    }
}
