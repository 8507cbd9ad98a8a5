package dev.tilework.format;

import static dev.tilework.Refusals.refusalOf;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.format.input.EncodedText;
import dev.tilework.format.input.ReadResult;
import dev.tilework.history.GameRecord;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardReadingTest {
    private static final Board EXPECTED = Board.parse("4 0 2/0 0 0/16 1024 0");

    static GameRecord read(String text) throws Refusal {
        return read(text.getBytes(UTF_8)).whole();
    }

    static ReadResult<GameRecord> read(byte[] bytes) throws Refusal {
        return new GameReader(Rules.CLASSIC, 0, Games.NOON).read(EncodedText.of(bytes));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4 0 2\n0 0 0\n16 1024 0",
                "4 0 2/0 0 0/16 1024 0",
                "4,0,2 | 0,0,0 | 16,1024,0",
                "4 0 2; 0 0 0; 16 1024 0",
                "4,,2/,,/16,1024,",
                "4;;2\r;;\r16;1024;\r",
                "4\t\t2\n\t\t\n16\t1024\t\n",
                "\t4 0 2\t\n\t0 0 0\n\t16 1024 0",
                "\"4\",\"\",\"2\"\n\"\",\"\",\"\"\n\"16\",\"1,024\",\"\"",
                "a,b,c\n4,0,2\n0,0,0\n16,1024,0",
                "4 - 2\n- - -\n16 1024 _",
                "Stuck on move 37:\n\n4 . 2\n\n. . .\n16 1024 .\n\nAny ideas?",
                "2048\n4 0 2\n0 0 0\n16 1024 0",
                "Game 2 (3x3)\n4 0 2\n0 0 0\n16 1024 0",
                "```text\n4 0 2\n0 0 0\n16 1024 0\n```",
                "`4 0 2/0 0 0/16 1024 0`",
                "Board: 4 0 2/0 0 0/16 1024 0",
                "board = [[4, 0, 2],\n         [0, 0, 0],\n         [16, 1024, 0]];",
                "[\n [\n 4,\n 0,\n 2\n ],\n [\n 0,\n 0,\n 0\n ],\n [\n 16,\n 1024,\n 0\n ]\n]",
                "[[   4.    0.    2.]\n [   0.    0.    0.]\n [  16. 1024.    0.]]",
                "{\n 4, 0, 2,\n 0, 0, 0,\n 16, 1024, 0,\n}",
                "(4, 0, 2, 0, 0, 0, 16, 1024, 0,)",
                "[\n4,\n0,\n2,\n0,\n0,\n0,\n16,\n1024,\n0\n]",
                "[4][ ][2]\n[ ][ ][ ]\n[16][1024][ ]",
                "┌──┬────┬──┐\n│ 4│    │ 2│\n├──┼────┼──┤\n│  │    │  │\n├──┼────┼──┤\n│16│1024│  │\n└──┴────┴──┘",
                "| 4 | | 2 |\n|---|:-:|--:|\n| | | |\n| 16 | 1024 | |",
                "+--------+\n| 4 . 2 |\n| . . . |\n| 16 1024 . |\n+--------+",
                "４　０　２／０　０　０／１６　１０２４　０",
                "我的棋盘：\n4、0、2\n0、0、0\n16、1024、0",
                "4\u00A00\u00A02\n0 0 0\n16 1024 0\u200B",
                "4.00e+00 0.0 2E+00\n0 0 0\n1.6e+01 1.024e+03 0",
                "| 4 | -- | 2 |\n| -- | -- | -- |\n| 16 | 1024 | -- |",
                "4\t\t2\t\t\t\t16\t1024\t",
                "2010004a0",
                "0x2010004A0",
                "Look: https://2048verse.com/p/2010004a0?from=chat",
                "3 3\n4 0 2\n0 0 0\n16 1024 0\n0\n"
            })
    void readsABoardHoweverItIsWritten(String text) throws Refusal {
        assertThat(read(text).game().board()).isEqualTo(EXPECTED);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "ISO-8859-1, false"})
    void readsEveryEncoding(String charset, boolean marked) throws Refusal {
        String text = (marked ? "\uFEFF" : "") + "Partie d'été\r\n4 · 2\r\n· · ·\r\n16\u00A01024 ·\r\n";

        assertThat(read(text.getBytes(Charset.forName(charset))).whole().game().board())
                .isEqualTo(EXPECTED);
    }

    @Test
    void readsJsonAsConsolesAndOtherProgramsPrintIt() throws Refusal {
        String state = "{\"grid\":{\"size\":2,\"cells\":[[null,{\"value\":8}],[null,null]]},\"score\":12}";
        for (String text : List.of(
                "'" + state + "'",
                "\"" + state.replace("\"", "\\\"") + "\"",
                "> localStorage.gameState\n< '" + state + "'",
                state.replace("\"", ""),
                "{\"board\": [[0, 0], [8, 0]], \"score\": 12}",
                "{\"rules\":\"classic\",\"board\":\"0 0/8 0\",\"score\":12}")) {
            Game game = read(text).game();
            assertThat(game.board() + " " + game.score()).as(text).isEqualTo("0 0/8 0 12");
        }
    }

    @Test
    void otherJsonIsCalledThatAtAnyLength() {
        for (int entries : List.of(1, 200_000)) {
            assertThat(refusalOf(() -> read("[" + "{\"a b\": 2},".repeat(entries) + "2]")))
                    .contains("JSON of an unknown kind");
        }
        assertThat(refusalOf(() -> read("{\"grid\":\n  {\"size\" 4}}"))).contains("broken near line 2, column 11");
    }

    @Test
    void readsTheWebGamesColumns() throws Refusal {
        Game game = read("""
                // saved on Tuesday
                {"grid": {"size": 2, "cells": [[null, {"position": {"x": 0, "y": 1}, "value": 8}], [null, null]]}, "score": 12}
                """).game();

        assertThat(game.board()).hasToString("0 0/8 0");
        assertThat(game.score()).isEqualTo(12);
    }

    @Test
    void readsTheDesktopGamesSaves() throws Refusal {
        Game gnome = read("2 3\n2 0 0\n0 0 8\n44\n").game();
        Game fx = read("#saved\nLocation_1_0=4\nLocation_0_0=0\nLocation_0_1 = 2\nLocation_1_1=0\nscore=36\ntime=5")
                .game();

        assertThat(gnome.board() + " " + gnome.score()).isEqualTo("2 0 0/0 0 8 44");
        assertThat(fx.board() + " " + fx.score()).isEqualTo("0 4/2 0 36");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            quoteCharacter = '"',
            value = {
                "\" \"~empty",
                "0 0/0 0~empty",
                "2 0/0 48~'48' in row 2, column 2",
                "2 0/0 -4~'-4'",
                "2 0/0 2.5~'2.5'",
                "2 0 0/0 0/0 0 4~row 2",
                "2 0/0 0 0/0 0 4~row 1",
                "2 O O 8#0 0 0 0#0 0 4 0~'O' in row 1",
                "2 0 0 8#0 0 0 0#0 0 four 0~'four' in row 3",
                "[[nix,nix,2],[2,4,8],[4,8,2]]~nix,nix,2",
                "2 4 8#4 0 2#x x x~'x' in row 3",
                "1 2/3 0~exponents",
                "2 0 0 0 4~5 cells",
                "2 0/0 2147483648~2^30",
                "0000000z~2^30",
                "1203400~7 cells",
                "2 0 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0 0~limit is 8",
                "what a game~no board",
                "replay_abc~not supported",
                "REPLAY_v1RPL_B64_AAECAw==~2048next",
                "replay:3x3 1a~older",
                "[[[[[[[[[[[[[[[[[2]]]]]]]]]]]]]]]]]~limit of 16",
                "3 3#2 0 0#0 0 0#8~should have 3 rows",
                "Location_0_0=2#Location_1_1=2~row 1, column 2",
                "tilework-game 99#game 2048~newer version"
            })
    void refusesAndNamesTheCause(String text, String cause) {
        assertThat(refusalOf(() -> read(text.replace('#', '\n')))).contains(cause);
    }

    @Test
    void refusesInputPastALimitBeforePlayingIt() {
        byte[] longGame = ("4x4-1_" + "000".repeat(5_000_003)).getBytes(ISO_8859_1);

        assertThat(refusalOf(() -> read(longGame))).contains("5,000,000");
    }

    @Test
    void refusesAStreamThatNeverEnds() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return '0';
            }
        };

        assertThat(refusalOf(() -> EncodedText.read(endless))).contains("64 MB");
    }
}
