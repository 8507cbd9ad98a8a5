/** What the window says beside its pages: remarks, warnings and questions. */
@NullMarked
package dev.tilework.ui.shell.notices;

import org.jspecify.annotations.NullMarked;
