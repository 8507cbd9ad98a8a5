/** What all view models share. Like them, it uses {@code javafx.base} and no controls. */
@NullMarked
package dev.tilework.ui.state;

import org.jspecify.annotations.NullMarked;
