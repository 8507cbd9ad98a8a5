package dev.tilework.ui.shell.window;

import dev.tilework.ui.kit.controls.Screen;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.PageModel;
import dev.tilework.ui.shell.navigation.Route;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Follows the navigator. It makes each view model and view when first needed, so that the start pays for one alone. */
public final class Screens {
    private final Function<Route, Row<?>> table;
    private final Map<Object, Row<?>> rows = new HashMap<>();
    private Row<?> current = new Row<>(PageModel.NONE, model -> {
        throw new IllegalStateException("No route is open.");
    });

    /** A screen's view model, and the way to make its view. */
    public static final class Row<M extends PageModel> {
        private final M model;
        private final Function<M, Screen> makeView;
        private @Nullable Screen view;

        public Row(M model, Function<M, Screen> makeView) {
            this.model = model;
            this.makeView = makeView;
        }

        private Screen view() {
            if (view == null) {
                view = makeView.apply(model);
            }
            return view;
        }
    }

    public Screens(Function<Route, Row<?>> table) {
        this.table = table;
    }

    public PageModel model() {
        return current.model;
    }

    public Screen view() {
        return current.view();
    }

    @SuppressWarnings("unchecked") // The table gives each kind of route a model of that kind.
    public void show(Navigator.Visit visit) {
        current.model.hidden();
        current = rows.computeIfAbsent(visit.route().screen(), unused -> table.apply(visit.route()));
        if (!visit.returning() && current.model instanceof PageModel.Of<?> routed) {
            ((PageModel.Of<Route>) routed).opened(visit.route());
        }
        current.model.shown();
    }
}
