package dev.tilework;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.tilework.grid.Direction;
import dev.tilework.grid.SplitMix;
import dev.tilework.twenty48.Game;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.tilework");

    private static final String[] CONTROLS = {
        "javafx.scene..", "javafx.stage..", "javafx.animation..", "javafx.application.."
    };

    @ParameterizedTest
    @CsvSource({
        "grid, grid",
        "twenty48, grid",
        "snake, grid",
        "coach, grid twenty48",
        "settings, grid snake",
        "record, grid twenty48 snake",
        "format, grid twenty48 snake record",
        "storage, grid twenty48 snake record format settings",
        "cli, grid twenty48 snake record format settings storage coach",
        "ui, grid twenty48 snake record format settings storage coach"
    })
    void aPackageUsesOnlyThoseBelowIt(String name, String below) {
        Stream<String> ours = Arrays.stream((name + " " + below).split(" ")).map(used -> "dev.tilework." + used + "..");
        Stream<String> others = Stream.of(
                "java..",
                "org.jspecify..",
                "com.google.gson..",
                "picocli..",
                name.equals("ui") ? "javafx.." : "java..");
        classes()
                .that()
                .resideInAPackage("dev.tilework." + name + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(Stream.concat(ours, others).toArray(String[]::new))
                .check(SOURCE);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.tilework.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void viewModelsTouchNoControls() {
        noClasses()
                .that()
                .haveSimpleNameEndingWith("ViewModel")
                .or()
                .resideInAnyPackage("dev.tilework.ui.state", "dev.tilework.ui.game")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(CONTROLS)
                .check(SOURCE);
    }

    @Test
    void theCoachCannotSeeComingTiles() {
        noClasses()
                .that()
                .resideInAPackage("dev.tilework.coach")
                .should()
                .callMethod(Game.class, "seed")
                .orShould()
                .callMethod(Game.class, "play", Direction.class)
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(SplitMix.class)
                .check(SOURCE);
    }

    @Test
    void nothingStaticCanBeReassigned() {
        fields().that().areStatic().should().beFinal().check(SOURCE);
    }

    @Test
    void theGameUsesNoNetwork() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.net\\.(?!URL$).*")
                .check(SOURCE);
    }

    @Test
    void onlyTheRulesAreExported() throws IOException {
        ModuleDescriptor module =
                ModuleDescriptor.read(ByteBuffer.wrap(Files.readAllBytes(Path.of("target/classes/module-info.class"))));
        assertThat(module.exports())
                .extracting(ModuleDescriptor.Exports::source)
                .containsExactlyInAnyOrder("dev.tilework.grid", "dev.tilework.twenty48");
    }
}
