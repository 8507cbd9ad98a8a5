package dev.tilework.problem;

import java.io.IOException;

/** A read or write that Tilework itself gave up, which takes the same path as one that the system refused. */
public final class FileFailure extends IOException {
    private static final long serialVersionUID = 1;

    private final Code reason;

    public FileFailure(Code reason) {
        super(reason.name());
        this.reason = reason;
    }

    Problem reason() {
        return Problem.of(reason);
    }
}
