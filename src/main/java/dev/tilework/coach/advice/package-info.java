/** The coach's answers, and the limits that a caller sets on its work. */
@NullMarked
package dev.tilework.coach.advice;

import org.jspecify.annotations.NullMarked;
