package dev.tilework;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;

/** The project's classes as ArchUnit sees them. */
public final class Imported {
    private Imported() {}

    public static JavaClasses source() {
        return classes(new ImportOption.DoNotIncludeTests());
    }

    static JavaClasses tests() {
        return classes(new ImportOption.OnlyIncludeTests());
    }

    private static JavaClasses classes(ImportOption which) {
        return new ClassFileImporter().withImportOption(which).importPackages("dev.tilework");
    }
}
