package dev.tilework.ui;

import java.util.Arrays;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.text.Text;

/** Finds what a scene does not show whole. Call it on the JavaFX thread. */
final class Clipping {
    /** Where a line may break: at a space, after a hyphen or a slash, and anywhere in the scripts of East Asia. */
    private static final String BREAKS = "\\s|(?<=[-/])|[\\u2E80-\\uFFEF]";

    private Clipping() {}

    static List<String> buttonsOutside(Scene scene) {
        return shown(scene, ".button").stream()
                .filter(button -> !scrolls(button))
                .filter(button -> passesASide(button) || place(button).getMaxY() > scene.getHeight())
                .map(Node::toString)
                .toList();
    }

    /** Returns each text that is cut short, passes a side of the window or breaks within a word, and how it is drawn. */
    static List<String> texts(Scene scene) {
        return shown(scene, ".text").stream()
                .map(Text.class::cast)
                .filter(drawn -> isCutShort(drawn) || passesASide(drawn) || breaksAWord(drawn))
                .map(drawn -> whole(drawn) + " → " + drawn.getText())
                .toList();
    }

    private static boolean isCutShort(Text drawn) {
        return !drawn.getText().equals(whole(drawn));
    }

    private static String whole(Text drawn) {
        return drawn.getParent() instanceof Labeled label
                        && label.getText() != null
                        && !label.getText().isEmpty()
                ? label.getText()
                : drawn.getText();
    }

    private static boolean breaksAWord(Text drawn) {
        return drawn.getWrappingWidth() > 0
                && Arrays.stream(drawn.getText().split(BREAKS)).anyMatch(word -> {
                    Text alone = new Text(word);
                    alone.setFont(drawn.getFont());
                    return alone.getLayoutBounds().getWidth() > drawn.getWrappingWidth() + 1;
                });
    }

    private static boolean passesASide(Node node) {
        return place(node).getMinX() < 0
                || place(node).getMaxX() > node.getScene().getWidth();
    }

    private static Bounds place(Node node) {
        return node.localToScene(node.getLayoutBounds());
    }

    private static List<Node> shown(Scene scene, String selector) {
        return scene.getRoot().lookupAll(selector).stream()
                .filter(InWindow::isShown)
                .toList();
    }

    private static boolean scrolls(Node node) {
        return node != null && (node instanceof ScrollPane || scrolls(node.getParent()));
    }
}
