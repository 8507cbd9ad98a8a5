package dev.tilework.storage;

/** A data folder that this process may write to: where its files are, who writes them, and who is told. */
record OpenFolder(DataFolder paths, DiskWriter writer, StorageEvents events) {}
