package dev.tilework.ui.snake;

import dev.tilework.settings.Theme;
import dev.tilework.snake.Match;
import dev.tilework.snake.Player;
import dev.tilework.ui.game.session.Result;
import dev.tilework.ui.kit.text.Messages;
import java.util.Locale;
import java.util.OptionalDouble;

/** A match in words. */
record DuelTexts(Match match, Theme theme, Messages messages) {
    Scoreboard scoreboard(String letterKeys) {
        return new Scoreboard(
                messages.get("twoPlayers"),
                tally(Player.LETTERS),
                tally(Player.ARROWS),
                messages.get("roundIs", match.roundNumber()),
                messages.get("firstTo", Match.WINS_NEEDED),
                OptionalDouble.empty(),
                messages.get("duelStart", name(Player.LETTERS), letterKeys, name(Player.ARROWS)),
                messages.get("newMatch"));
    }

    Ending ending() {
        boolean decided = match.winner().isPresent();
        String headline = match.round()
                .winner()
                .map(winner -> messages.get(decided ? "winsMatch" : "winsRound", name(winner)))
                .orElse(messages.get("duelDraw"));
        String detail = match.round()
                .winner()
                .map(winner -> messages.get("crashed", name(winner.rival())))
                .orElse(messages.get("bothCrashed"));
        Result result = new Result(
                messages.get("roundIs", match.roundNumber()).toUpperCase(Locale.ROOT),
                match.winsOf(Player.LETTERS) + " : " + match.winsOf(Player.ARROWS),
                headline,
                detail);
        return new Ending(
                result,
                decided,
                decided,
                messages.get(decided ? "playAgain" : "nextRound"),
                messages.get(decided ? "enterPlaysAgain" : "enterGoesOn"));
    }

    private Scoreboard.Tally tally(Player player) {
        return new Scoreboard.Tally(
                name(player).toUpperCase(Locale.ROOT), messages.number(match.winsOf(player)), false);
    }

    private String name(Player player) {
        return messages.name(SnakeColour.of(player, theme));
    }
}
