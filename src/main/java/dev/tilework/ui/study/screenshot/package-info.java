/** The page that shows what was read from a screenshot, to be checked and corrected. */
@NullMarked
package dev.tilework.ui.study.screenshot;

import org.jspecify.annotations.NullMarked;
