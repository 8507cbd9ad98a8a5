/** The home page, which leads everywhere else. */
@NullMarked
package dev.tilework.ui.game.home;

import org.jspecify.annotations.NullMarked;
