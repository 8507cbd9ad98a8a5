/** What work in the background needs: a thread, and a way to be watched and stopped. */
@NullMarked
package dev.tilework.job;

import org.jspecify.annotations.NullMarked;
