package dev.tilework.format.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;

/**
 * The look of an imaginary 2048 app. Lengths are shares of a cell's height.
 *
 * @param tiles a colour for each exponent, with the empty cell's first
 * @param inks the digits' colour on each of those
 * @param blank what is written in an empty cell
 */
record Skin(
        Color page,
        Color panel,
        List<Color> tiles,
        List<Color> inks,
        Lettering lettering,
        Finish finish,
        double aspect,
        double gap,
        double rounding,
        String blank) {
    enum Finish {
        FLAT,
        SHADED,
        GLOSSY,
        RIMMED,
        RAISED,
        GLOWING,
        SUNKEN
    }

    static Skin random(Dice dice, List<Font> fonts) {
        Color page = dice.chance(0.6) ? Dice.mix(dice.colour(0.8, 1), Color.WHITE, 0.7) : dice.colour(0, 0.4);
        Color panel = dice.chance(0.15)
                ? page
                : dice.beside(dice.chance(0.6) ? page : dice.colour(0.1, 0.9), dice.between(15, 90));
        boolean lines = dice.chance(0.15);
        List<Color> tiles =
                new ArrayList<>(List.of(dice.beside(panel, lines ? dice.between(50, 160) : dice.between(9, 45))));
        List<Color> inks = new ArrayList<>(List.of(dice.beside(tiles.get(0), dice.between(30, 120))));
        int lastColour = dice.chance(0.1) ? 1 : dice.from(11, 17);
        for (int exponent = 1; exponent <= DigitNetwork.LARGEST; exponent++) {
            Color tile = exponent > lastColour ? tiles.get(lastColour) : tileOn(panel, dice);
            tiles.add(tile);
            inks.add(exponent > lastColour ? inks.get(lastColour) : inkOn(tile, dice));
        }
        return new Skin(
                page,
                panel,
                tiles,
                inks,
                Lettering.random(dice, fonts),
                dice.chance(0.5) ? Finish.FLAT : dice.oneOf(List.of(Finish.values())),
                dice.chance(0.85) ? 1 : dice.between(0.8, 1.5),
                lines ? dice.between(0.015, 0.04) : dice.between(0.04, 0.2),
                lines ? 0 : dice.oneOf(List.of(0.0, 0.06, 0.06, 0.1, 0.15, 0.2, 0.3, 0.45, 1.0)),
                dice.chance(0.9) ? "" : dice.oneOf(List.of("0", "0", "·", ".", "-")));
    }

    private static Color tileOn(Color panel, Dice dice) {
        Color tile = dice.colour(0.25, 1);
        return Rgb.distance(tile.getRGB(), panel.getRGB()) > 20 ? tile : tileOn(panel, dice);
    }

    private static Color inkOn(Color tile, Dice dice) {
        boolean light = Dice.brightness(tile) < dice.between(110, 215);
        Color ink = light ? Dice.mix(dice.colour(0.9, 1), Color.WHITE, dice.between(0.5, 1)) : dice.colour(0, 0.45);
        return Math.abs(Dice.brightness(ink) - Dice.brightness(tile)) > 30 ? ink : inkOn(tile, dice);
    }

    /** Paints a cell without its digits. */
    void paint(Graphics2D canvas, Box cell, int exponent) {
        Color colour = tiles.get(exponent);
        float unit = (float) cell.height();
        if (finish == Finish.RAISED && exponent > 0) {
            canvas.setColor(Dice.faded(Color.BLACK, 0.3));
            canvas.fill(outline(new Box(cell.left(), cell.top() + unit * gap / 2, cell.width(), unit)));
        }
        for (int ring = 1; finish == Finish.GLOWING && exponent > 6 && ring < 8; ring++) {
            canvas.setColor(Dice.faded(colour, 0.06));
            canvas.fill(outline(cell.grown(1 + 0.05 * ring)));
        }
        float top = (float) cell.top();
        canvas.setPaint(
                finish == Finish.SHADED
                        ? new GradientPaint(
                                0,
                                top,
                                Dice.mix(colour, Color.WHITE, 0.18),
                                0,
                                top + unit,
                                Dice.mix(colour, Color.BLACK, 0.12))
                        : colour);
        canvas.fill(outline(cell));
        if (finish == Finish.GLOSSY && exponent > 0) {
            canvas.setColor(Dice.faded(Color.WHITE, 0.14));
            Area upperHalf = new Area(new Rectangle2D.Double(cell.left(), top, cell.width(), unit / 2));
            upperHalf.intersect(new Area(outline(cell)));
            canvas.fill(upperHalf);
        } else if (finish == Finish.RIMMED) {
            canvas.setColor(Dice.mix(colour, inks.get(exponent), 0.6));
            canvas.setStroke(new BasicStroke(0.03f * unit));
            canvas.draw(outline(cell.grown(0.97)));
        }
        for (int ring = 1; finish == Finish.SUNKEN && ring < 7; ring++) {
            canvas.setColor(Dice.faded(Color.BLACK, 0.025));
            canvas.setStroke(new BasicStroke(0.03f * ring * unit));
            canvas.draw(outline(cell.grown(1 - 0.03 * ring)));
        }
    }

    RoundRectangle2D outline(Box box) {
        double arc = rounding * Math.min(box.width(), box.height());
        return new RoundRectangle2D.Double(box.left(), box.top(), box.width(), box.height(), arc, arc);
    }
}
