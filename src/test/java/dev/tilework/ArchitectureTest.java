package dev.tilework;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethod;
import dev.tilework.coach.Coach;
import dev.tilework.coach.Player;
import dev.tilework.coach.network.NetworkLoader;
import dev.tilework.grid.Direction;
import dev.tilework.grid.SplitMix;
import dev.tilework.twenty48.Game;
import dev.tilework.ui.kit.input.Command;
import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.beans.value.WritableValue;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestInstance.Lifecycle;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@TestInstance(Lifecycle.PER_CLASS)
class ArchitectureTest {
    private static final String[] SCREENS = {
        "game.play",
        "game.home",
        "game.picker",
        "game.daily",
        "snake",
        "library.games",
        "library.stats",
        "study.review",
        "study.replay",
        "study.practice",
        "study.screenshot",
        "study.exercise",
        "study.learn",
        "study.training",
        "settings.general",
        "settings.keys",
        "settings.help"
    };

    private static final String[] CONTROLS = {
        "javafx.scene..", "javafx.stage..", "javafx.animation..", "javafx.application.."
    };

    private final JavaClasses source = Imported.source();

    @ParameterizedTest
    @CsvSource({
        "grid, grid",
        "twenty48, grid",
        "snake, grid",
        "problem, grid",
        "job, job",
        "coach, job grid twenty48",
        "settings, grid snake",
        "text, problem settings",
        "commentary, grid text coach",
        "history, grid twenty48 snake",
        "format, job grid twenty48 snake history problem",
        "storage, job grid twenty48 snake history problem format settings",
        "cli, job grid twenty48 snake history problem format settings text storage coach commentary",
        "learn, job grid twenty48 history storage coach",
        "ui, job grid twenty48 snake history problem format settings text storage coach commentary learn",
        "app, job grid twenty48 snake history problem format settings text storage coach commentary learn cli ui"
    })
    void aPackageUsesOnlyThoseBelowIt(String name, String below) {
        Stream<String> ours = Arrays.stream((name + " " + below).split(" ")).map(used -> "dev.tilework." + used + "..");
        Stream<String> others = Stream.of(
                "java..",
                "javax.sound..",
                "javax.imageio..",
                "org.jspecify..",
                "com.google.gson..",
                "picocli..",
                name.equals("ui") || name.equals("app") ? "javafx.." : "java..");
        classes()
                .that()
                .resideInAPackage("dev.tilework." + name + "..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(Stream.concat(ours, others).toArray(String[]::new))
                .check(source);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.tilework.(**)").should().beFreeOfCycles().check(source);
    }

    @Test
    void viewModelsTouchNoControls() {
        noClasses()
                .that()
                .haveSimpleNameEndingWith("ViewModel")
                .or()
                .resideInAnyPackage(ui(
                        "game.session",
                        "kit.tasks",
                        "shell.navigation",
                        "shell.notices",
                        "kit.preferences",
                        "kit.text",
                        "library.transfer",
                        "study.advice",
                        "study.task",
                        "study.form",
                        "study.analysis"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(CONTROLS)
                .check(source);
    }

    @Test
    void whatScreensShareKnowsNoScreen() {
        noClasses()
                .that()
                .resideOutsideOfPackages(ui(SCREENS))
                .and()
                .resideInAPackage("dev.tilework.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(ui(SCREENS))
                .check(source);
    }

    @Test
    void noScreenKnowsAnother() {
        for (String screen : SCREENS) {
            noClasses()
                    .that()
                    .resideInAnyPackage(ui(screen))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(ui(Stream.of(SCREENS)
                            .filter(other -> !other.equals(screen))
                            .toArray(String[]::new)))
                    .check(source);
        }
    }

    @Test
    void viewModelsHandOutNothingWritable() {
        noMethods()
                .that()
                .areDeclaredInClassesThat()
                .haveSimpleNameEndingWith("ViewModel")
                .and()
                .areNotPrivate()
                .should()
                .haveRawReturnType(assignableTo(WritableValue.class))
                .check(source);
        fields().that()
                .areDeclaredInClassesThat()
                .haveSimpleNameEndingWith("ViewModel")
                .and()
                .areNotStatic()
                .should()
                .bePrivate()
                .check(source);
    }

    private static String[] ui(String... names) {
        return Stream.of(names).map(name -> "dev.tilework.ui." + name + "..").toArray(String[]::new);
    }

    @Test
    void theCoachCannotSeeComingTiles() {
        noClasses()
                .that()
                .resideInAPackage("dev.tilework.coach..")
                .should()
                .callMethod(Game.class, "seed")
                .orShould()
                .callMethod(Game.class, "play", Direction.class)
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(SplitMix.class)
                .check(source);
    }

    /** Such a method is often half of a change, whose caller still takes the old way. */
    @Test
    void noMethodGoesUncalledButThoseThatTestsNeed() {
        assertThat(source.stream()
                        .filter(type -> !type.getPackageName().matches(".*\\.(grid|twenty48)"))
                        .flatMap(type -> type.getMethods().stream())
                        .filter(method -> method.getAccessesToSelf().isEmpty() && !isCalledFromOutside(method))
                        .map(method -> method.getOwner().getSimpleName() + "." + method.getName()))
                .containsExactlyInAnyOrder("BoardView.atRest", "TileNode.value", "Coach.withoutCache", "Store.flush");
    }

    /** The language, a supertype's callers and FXML reach these in ways that the classes do not show. */
    private static boolean isCalledFromOutside(JavaMethod method) {
        JavaClass owner = method.getOwner();
        String name = method.getName();
        return name.matches("main|values|valueOf|.*\\$.*")
                || (owner.isRecord() && owner.tryGetField(name).isPresent())
                || (owner.isAssignableTo(Node.class) && name.matches("[gs]et[A-Z].*|.*Property"))
                || Stream.concat(owner.getAllRawSuperclasses().stream(), owner.getAllRawInterfaces().stream())
                        .flatMap(type -> type.getMethods().stream())
                        .anyMatch(inherited -> inherited.getName().equals(name));
    }

    @Test
    void nothingStaticCanBeReassigned() {
        fields().that().areStatic().should().beFinal().check(source);
    }

    /** All tests share one heap, and each of these would hold 50 MB or more of it until the last test has run. */
    @Test
    void noTestKeepsSomethingLargeInAStaticField() {
        noFields()
                .that()
                .areStatic()
                .should()
                .haveRawType(belongToAnyOf(Coach.class, Player.class, NetworkLoader.class, JavaClasses.class))
                .check(Imported.tests());
    }

    @Test
    void theGameUsesNoNetwork() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.net\\.(?!URL$|URI$|URISyntaxException$).*")
                .check(source);
    }

    /** The tests run off the module path, where a missing {@code opens} would go unnoticed. */
    @Test
    void exactlyThePackagesThatViewsNameAreOpenToFxml() throws IOException {
        Pattern ownClass = Pattern.compile("(dev\\.tilework[a-z0-9.]*)\\.[A-Z]");
        // A view names commands by their constants alone, and FXML looks those up by reflection.
        Set<String> named = new HashSet<>(Set.of(Command.class.getPackageName()));
        Path resources = Path.of("src/main/resources");
        try (Stream<Path> files = Files.walk(resources)) {
            for (Path view :
                    files.filter(file -> file.toString().endsWith(".fxml")).toList()) {
                named.add(resources.relativize(view.getParent()).toString().replace(File.separatorChar, '.'));
                ownClass.matcher(Files.readString(view)).results().forEach(found -> named.add(found.group(1)));
            }
        }

        assertThat(module().opens())
                .filteredOn(opens -> opens.targets().contains("javafx.fxml"))
                .extracting(ModuleDescriptor.Opens::source)
                .containsExactlyInAnyOrderElementsOf(named);
    }

    private static ModuleDescriptor module() throws IOException {
        return ModuleDescriptor.read(ByteBuffer.wrap(Files.readAllBytes(Path.of("target/classes/module-info.class"))));
    }

    @Test
    void onlyTheRulesAreExported() throws IOException {
        assertThat(module().exports())
                .extracting(ModuleDescriptor.Exports::source)
                .containsExactlyInAnyOrder("dev.tilework.grid", "dev.tilework.twenty48");
    }
}
