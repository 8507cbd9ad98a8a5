package dev.tilework.coach.exact;

import java.io.IOException;
import java.util.List;

/** Where finished tables are kept, within a limit of bytes. It is safe to share among threads. */
interface TableStore {
    /** Returns the tables of a subgame that the store knows of. */
    List<Table> tables(Subgame subgame);

    /** Looks again for a subgame's tables, which another process may have added. */
    void refresh(Subgame subgame);

    /** Starts a table. Writing it fails if it outgrows the limit. */
    SectionWriter create(Subgame subgame) throws IOException;

    /** Forgets a table that turned out to be damaged. */
    void discard(Table table);

    void clear();
}
