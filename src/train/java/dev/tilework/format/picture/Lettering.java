package dev.tilework.format.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;

/**
 * How an imaginary app writes on its tiles.
 *
 * @param size the font's size, as a share of a cell's height
 * @param room the share of a cell's width that a long number takes
 * @param drop how far below the middle the writing sits
 */
record Lettering(Font font, Effect effect, double size, double room, double drop) {
    enum Effect {
        NONE,
        HEAVY,
        SHADOW,
        OUTLINE,
        JAGGED
    }

    private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);

    static Lettering random(Dice dice, List<Font> fonts) {
        AffineTransform slant = AffineTransform.getShearInstance(dice.chance(0.1) ? dice.between(-0.2, 0.03) : 0, 0);
        slant.scale(dice.between(0.85, 1.15), 1);
        Font font = dice.oneOf(fonts).deriveFont(100f).deriveFont(slant);
        return new Lettering(
                font,
                dice.chance(0.65) ? Effect.NONE : dice.oneOf(List.of(Effect.values())),
                dice.between(0.24, 0.66),
                dice.between(0.66, 0.92),
                dice.between(-0.04, 0.05));
    }

    /** Writes in the middle of a cell, and returns the box around the writing. */
    Box write(Graphics2D canvas, String text, Box cell, Color ink) {
        var glyphs = font.createGlyphVector(SMOOTH, text);
        double advance = glyphs.getGlyphPosition(glyphs.getNumGlyphs()).getX();
        double scale = Math.min(size * cell.height() / 100, room * cell.width() / advance);
        AffineTransform place = AffineTransform.getTranslateInstance(
                cell.centreX() - scale * advance / 2, cell.centreY() + drop * cell.height() + scale * 35);
        place.scale(scale, scale);
        var outline = place.createTransformedShape(glyphs.getOutline());
        canvas.setStroke(new BasicStroke(
                (float) scale * (effect == Effect.OUTLINE ? 8 : 4), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        canvas.setColor(Dice.faded(Dice.brightness(ink) > 128 ? Color.BLACK : Color.WHITE, 0.6));
        switch (effect) {
            case SHADOW ->
                canvas.fill(AffineTransform.getTranslateInstance(3 * scale, 4 * scale)
                        .createTransformedShape(outline));
            case OUTLINE -> canvas.draw(outline);
            case HEAVY -> {
                canvas.setColor(ink);
                canvas.draw(outline);
            }
            default -> {}
        }
        boolean jagged = effect == Effect.JAGGED && scale > 0.18;
        canvas.setRenderingHint(
                RenderingHints.KEY_ANTIALIASING,
                jagged ? RenderingHints.VALUE_ANTIALIAS_OFF : RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setColor(ink);
        canvas.fill(outline);
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        Rectangle2D bounds = outline.getBounds2D();
        return new Box(bounds.getX(), bounds.getY(), bounds.getWidth(), bounds.getHeight());
    }
}
