package dev.tilework.ui.game.play;

import dev.tilework.twenty48.Board;
import dev.tilework.ui.shell.navigation.PageModel;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The models behind the play screen. The ending's is made when a game first ends. */
public record PlayModels(
        PlayViewModel play,
        PlayTexts texts,
        Tutorial tutorial,
        Splits splits,
        Supplier<EndingViewModel> ending,
        Consumer<Board> copy)
        implements PageModel {
    @Override
    public void shown() {
        play.shown();
    }

    @Override
    public void hidden() {
        play.hidden();
    }

    @Override
    public void attended(boolean attended) {
        play.clock().attend(attended);
    }
}
