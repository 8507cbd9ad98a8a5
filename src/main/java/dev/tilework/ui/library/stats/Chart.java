package dev.tilework.ui.library.stats;

import dev.tilework.ui.kit.text.Messages;
import java.util.List;
import java.util.stream.DoubleStream;
import javafx.scene.chart.AreaChart;
import javafx.scene.chart.NumberAxis;
import javafx.util.converter.NumberStringConverter;

/** A figure for each of the latest games, on numbered axes. */
public final class Chart extends AreaChart<Number, Number> {
    private static final int MOST_GAMES = 200;
    private static final int MOST_MARKED = 40;
    private static final int MOST_TICKS = 5;

    public Chart() {
        super(new NumberAxis(), new NumberAxis());
        setAnimated(false);
        setLegendVisible(false);
        setVerticalGridLinesVisible(false);
        setAlternativeRowFillVisible(false);
    }

    /** Takes the values oldest first, the last of them being that of the game with this number. */
    void show(List<Double> values, int lastGame, Messages messages) {
        List<Double> shown = values.subList(Math.max(0, values.size() - MOST_GAMES), values.size());
        int firstGame = lastGame - shown.size() + 1;
        Series<Number, Number> series = new Series<>();
        for (int index = 0; index < shown.size(); index++) {
            series.getData().add(new Data<>(firstGame + index, shown.get(index)));
        }
        double top = shown.stream().mapToDouble(Double::doubleValue).max().orElse(1);
        scale((NumberAxis) getXAxis(), firstGame, lastGame, step(shown.size()), messages);
        scale((NumberAxis) getYAxis(), 0, Math.ceil(top / step(top)) * step(top), step(top), messages);
        getXAxis().setLabel(messages.get("gameAxis"));
        setCreateSymbols(shown.size() <= MOST_MARKED);
        getData().setAll(List.of(series));
    }

    /** Returns 1, 2 or 5 times a power of ten: the least that spans a range in a few steps. */
    private static double step(double range) {
        double power = Math.pow(10, Math.floor(Math.log10(Math.max(1, range / MOST_TICKS))));
        return DoubleStream.of(1, 2, 5, 10)
                .map(times -> times * power)
                .filter(step -> step * MOST_TICKS >= range)
                .findFirst()
                .orElseThrow();
    }

    private static void scale(NumberAxis axis, double from, double to, double step, Messages messages) {
        axis.setAutoRanging(false);
        axis.setAnimated(false);
        axis.setMinorTickVisible(false);
        axis.setLowerBound(from);
        axis.setUpperBound(to);
        axis.setTickUnit(step);
        axis.setTickLabelFormatter(new NumberStringConverter() {
            @Override
            public String toString(Number value) {
                return messages.number(value.longValue());
            }
        });
    }
}
