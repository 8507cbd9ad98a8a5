package dev.tilework.job;

/** Hears how far a long job has come, and can stop it. It is called often, on the thread that asked for the job. */
@FunctionalInterface
public interface Progress {
    /** Lets a job run to its end unwatched. */
    Progress UNWATCHED = share -> true;

    /** Takes the share of the job that is done, from 0 to 1, and returns whether the job is to go on. */
    boolean advance(double share);

    /** Returns the progress of a step that takes this job from one share to another. */
    default Progress between(double from, double to) {
        return share -> advance(from + share * (to - from));
    }
}
