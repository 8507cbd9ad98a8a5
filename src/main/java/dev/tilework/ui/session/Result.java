package dev.tilework.ui.session;

/** How a game ended, in words: a large figure under its caption, and two lines beside it. */
public record Result(String caption, String figure, String headline, String detail) {}
