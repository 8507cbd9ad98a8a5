/** The trained evaluator of 4x4 boards. */
@NullMarked
package dev.tilework.coach.network;

import org.jspecify.annotations.NullMarked;
