package dev.tilework.ui.study.practice;

import dev.tilework.coach.review.Verdict;

/** How well the player has chosen, over the moves that had a choice and a grade. */
record Form(int graded, int good) {
    static final Form NONE = new Form(0, 0);

    Form after(Verdict verdict) {
        return verdict.grade()
                .filter(grade -> !verdict.forced())
                .map(grade -> new Form(graded + 1, grade.isError() ? good : good + 1))
                .orElse(this);
    }
}
