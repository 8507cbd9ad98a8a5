package dev.tilework.coach.search;

import dev.tilework.coach.advice.Budget;

/** Counts one search's work against its budget. */
final class BudgetTracker {
    private static final int NODES_BETWEEN_CHECKS = 256;

    private final Budget budget;
    private final long startedAt = System.nanoTime();
    private long nodes;
    private long nextCheck = Long.MAX_VALUE;
    private boolean exhausted;

    BudgetTracker(Budget budget) {
        this.budget = budget;
    }

    /** Until this is called nothing is cut short, so that every search has at least one full answer. */
    void enforce() {
        nextCheck = nodes;
    }

    void count(int work) {
        nodes += work;
        if (nodes >= nextCheck) {
            nextCheck = nodes + NODES_BETWEEN_CHECKS;
            exhausted = spent() >= budget.amount();
        }
    }

    boolean exhausted() {
        return exhausted;
    }

    long nodes() {
        return nodes;
    }

    long spent() {
        return budget.measure() == Budget.Measure.NODES ? nodes : System.nanoTime() - startedAt;
    }

    boolean affords(double work) {
        return spent() + work < budget.amount();
    }
}
