package dev.tilework.ui.library.transfer;

import java.nio.IntBuffer;

/** An image as rows of ARGB pixels, which needs no window to be passed around. */
public record Picture(int width, int height, IntBuffer pixels) {}
