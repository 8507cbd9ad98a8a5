/** What is on a board now: the real game, Snake, or a replay. */
@NullMarked
package dev.tilework.ui.game.session;

import org.jspecify.annotations.NullMarked;
