package dev.tilework.dist;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Builds the self-contained app in target/dist. Arguments: the version, and "image" or "installer". */
public final class Packager {
    public static final List<String> JVM_OPTIONS = Tools.arguments(Path.of("src", "dist", "jvm.options"));

    public static final Path DIST = Path.of("target", "dist");

    /** From Java 24 on, a module that loads native libraries without leave is warned of. */
    private static final List<String> PACKAGE_OPTIONS = Runtime.version().feature() < 24
            ? JVM_OPTIONS
            : Tools.command(JVM_OPTIONS, "--enable-native-access=javafx.graphics");

    private static final Path WORK = Path.of("target", "dist-work");
    private static final Path RESOURCES = Path.of("src", "dist", "resources");

    private static final String CONSOLE_LAUNCHER = "tilework-cli";

    private enum Host {
        LINUX(
                "tilework",
                "tilework",
                "png",
                "deb",
                "--file-associations",
                RESOURCES.resolve("association.properties").toString(),
                "--linux-shortcut",
                "--linux-menu-group",
                "Game;LogicGame;",
                "--linux-app-category",
                "games",
                "--linux-package-deps",
                "libgtk-3-0 | libgtk-3-0t64, libxtst6",
                "--resource-dir",
                RESOURCES.resolve("deb").toString()),
        MAC("Tilework", "Tilework.app", "icns", "dmg"),
        WINDOWS(
                "Tilework",
                "Tilework",
                "ico",
                "msi",
                "--file-associations",
                RESOURCES.resolve("association.properties").toString(),
                "--win-menu",
                "--win-menu-group",
                "Tilework",
                "--win-per-user-install",
                "--win-upgrade-uuid",
                "6c1f0a52-8f0b-4d5e-9a57-3b7e2048c0de");

        private final String appName;
        private final Path image;
        private final Path icon;
        private final String installer;
        private final List<String> installerOptions;

        Host(String appName, String image, String iconType, String installer, String... installerOptions) {
            this.appName = appName;
            this.image = DIST.resolve(image);
            this.icon = RESOURCES.resolve("tilework." + iconType);
            this.installer = installer;
            this.installerOptions = List.of(installerOptions);
        }

        static Host current() {
            String name = System.getProperty("os.name");
            return name.startsWith("Mac") ? MAC : name.startsWith("Windows") ? WINDOWS : LINUX;
        }
    }

    private Packager() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (!List.of("image", "installer").contains(args[1])) {
            throw new IllegalArgumentException("dist.kind is image or installer, not " + args[1]);
        }
        Host host = Host.current();
        Tools.deleteTree(DIST);
        Tools.deleteTree(WORK);
        RuntimeImage runtime = new RuntimeImage(WORK.resolve("runtime"), Files.createDirectories(WORK));
        runtime.build(Path.of("target", "tilework-" + args[0] + ".jar"), PACKAGE_OPTIONS);
        List<String> jpackage = Tools.command(
                Tools.jdk("jpackage"),
                "--name",
                host.appName,
                "--app-version",
                args[0],
                "--vendor",
                "Tilework",
                "--description",
                "2048 with a coach, and Snake",
                "--icon",
                host.icon,
                "--dest",
                DIST);
        // A Windows launcher has either a window or a console, so the commands get one of their own.
        List<String> console = host == Host.WINDOWS
                ? List.of("--add-launcher", CONSOLE_LAUNCHER + "=" + RESOURCES.resolve("console.properties"))
                : List.of();
        Tools.run(
                jpackage,
                "--type",
                "app-image",
                "--runtime-image",
                runtime.home(),
                "--module",
                "dev.tilework/dev.tilework.Main",
                "--java-options",
                String.join(" ", PACKAGE_OPTIONS),
                console);
        if (host == Host.LINUX) {
            String script = Files.readString(RESOURCES.resolve("launcher.sh"))
                    .replace("@OPTIONS@", String.join(" ", PACKAGE_OPTIONS));
            Files.writeString(host.image.resolve("bin/tilework"), script);
        } else if (host == Host.WINDOWS) {
            hideConsoleLauncher(host.image.resolve("app/.jpackage.xml"));
        }
        if (args[1].equals("installer")) {
            Tools.run(jpackage, "--type", host.installer, "--app-image", host.image, host.installerOptions);
            if (host == Host.MAC) {
                nameDiskImage(host.appName + "-" + args[0]);
            }
        }
    }

    /** The installer makes a shortcut to every launcher that this file lists, and in Java 17 no option stops it. */
    private static void hideConsoleLauncher(Path description) throws IOException {
        String listed = Files.readString(description);
        String hidden = listed.replaceAll("(?s)<add-launcher(?:[^>]*/>|.*?</add-launcher>)", "");
        if (hidden.equals(listed) || hidden.contains(CONSOLE_LAUNCHER)) {
            throw new IOException("The console launcher cannot be taken out of " + description);
        }
        Files.writeString(description, hidden);
    }

    /** A release has a disk image for each kind of Mac, and jpackage gives them the same name. */
    private static void nameDiskImage(String name) throws IOException {
        String processor = System.getProperty("os.arch").equals("aarch64") ? "apple-silicon" : "intel";
        Files.move(DIST.resolve(name + ".dmg"), DIST.resolve(name + "-" + processor + ".dmg"));
    }
}
