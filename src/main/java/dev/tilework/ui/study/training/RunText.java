package dev.tilework.ui.study.training;

import dev.tilework.coach.level.Home;
import dev.tilework.commentary.Commentary;
import dev.tilework.learn.Rule;
import dev.tilework.learn.Training;
import dev.tilework.twenty48.Tile;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.answer.MoveMark;
import dev.tilework.ui.kit.answer.Tone;
import dev.tilework.ui.kit.text.Messages;
import java.util.stream.Stream;

/** What a drill says. */
record RunText(Run run, Messages messages) {
    String title() {
        return new Commentary(messages.bundle().getValue()).name(run.drill().habit());
    }

    String count() {
        return run.wins() > Training.WINS
                ? messages.get("trainingWins", run.wins())
                : messages.get("trainingDone", run.wins(), Training.WINS);
    }

    Answer answer() {
        if (run.breach().isPresent()) {
            return broken(run.breach().get());
        } else if (run.isWon()) {
            return won();
        } else if (run.isOver()) {
            return new Answer(messages.get("practiceOver"), Tone.BAD, messages.get("trainingJammed"));
        }
        Home home = run.rule().home();
        return new Answer(
                messages.get(key(""), run.drill().tile(), messages.name(home.shunned())),
                Tone.PLAIN,
                messages.get(
                        key(".how"), run.board().topTile(), edge(), messages.name(home.shunned()), Rule.SMALLEST_LINK),
                run.forgiven() ? messages.get("trainingForgiven") : run.helped() ? messages.get("trainingHelped") : "",
                run.shown().map(move -> new MoveMark(move, Tone.GOOD)).stream().toList(),
                run.rule().watched(run.board()));
    }

    private Answer broken(Rule.Breach breach) {
        Stream<Object> blanks = Stream.concat(
                Stream.of(messages.name(breach.move()), edge()),
                breach.tiles().stream().map(Tile::value));
        return new Answer(messages.get("trainingBroken"), Tone.BAD, messages.get(key(".broken"), blanks.toArray()))
                .ringing(breach.tiles().stream().map(Tile::cell).toList());
    }

    private Answer won() {
        String words = run.helped()
                ? messages.get("trainingWonHelped")
                : run.wins() >= Training.WINS
                        ? messages.get("trainingComplete")
                        : messages.count("trainingMore", Training.WINS - run.wins());
        return new Answer(messages.get("trainingWon", run.drill().tile()), Tone.GOOD, words);
    }

    private String key(String part) {
        return "rule." + run.drill().habit().code() + part;
    }

    private String edge() {
        return messages.get("edge." + run.rule().home().side());
    }
}
