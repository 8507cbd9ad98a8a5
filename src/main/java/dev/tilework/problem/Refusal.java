package dev.tilework.problem;

/** A request that cannot be carried out, for a reason that the user must be told. */
public final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Problem problem;

    public Refusal(Code code, Object... arguments) {
        this(Problem.of(code, arguments));
    }

    public Refusal(Problem problem) {
        super(problem.toString());
        this.problem = problem;
    }

    public Problem problem() {
        return problem;
    }
}
