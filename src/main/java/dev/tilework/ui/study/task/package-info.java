/** What an exercise runs, whoever sets it. */
@NullMarked
package dev.tilework.ui.study.task;

import org.jspecify.annotations.NullMarked;
