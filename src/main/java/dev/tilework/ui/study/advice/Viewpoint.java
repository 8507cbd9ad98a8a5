package dev.tilework.ui.study.advice;

import dev.tilework.coach.level.Home;
import dev.tilework.coach.level.Level;

/** Whom the coach is answering: a player of some level, who builds in some corner. */
public record Viewpoint(Level level, Home home) {}
