package dev.tilework.settings;

/** What a first game teaches next. */
public enum TutorialStep {
    MOVE,
    MERGE,
    GOAL,
    HOME,
    DONE
}
