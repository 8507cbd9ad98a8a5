package dev.tilework.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.gson.JsonObject;
import dev.tilework.format.Export;
import dev.tilework.problem.Refusal;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

@CommandLine.Command(name = "export", description = "Write a game or its position in another format.")
final class ExportCommand extends GameCommand {
    @CommandLine.Option(
            names = "--to",
            required = true,
            paramLabel = "tilework|verse|code",
            description = "The format.")
    private Export format = Export.TILEWORK;

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Default: standard output.")
    private @Nullable Path output;

    ExportCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run() throws Refusal {
        byte[] content = format.write(eitherGame());
        JsonObject report = new JsonObject();
        report.addProperty("format", Cli.word(format));
        if (output == null || output.toString().equals("-")) {
            report.addProperty("text", new String(content, ISO_8859_1));
            terminal.out().writeBytes(json ? new byte[0] : content);
        } else {
            Export.save(content, output);
            report.addProperty("file", output.toString());
        }
        if (json) {
            terminal.json(report);
        }
    }
}
