package it.ottoregine.ui.kit;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.text.Texts;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import javafx.util.StringConverter;
import org.controlsfx.control.ToggleSwitch;
import org.jspecify.annotations.Nullable;

/** Short ways to build the controls that every screen uses. A control's id is the key of its text, with dashes. */
public final class Ui {
    /** The gap between neighbouring controls. */
    public static final double GAP = 8;

    private static final double WIDEST_TIP = 520;
    private static final Pattern SPACE_IN_FORMULA = Pattern.compile(" (?=[=≈×−] )|(?<= [=≈×−]) ");
    private static final Pattern SHORT_ARRAY = Pattern.compile("\\[[^\\]]{0,36}]");

    private Ui() {}

    public static <N extends Node> N styled(N node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    public static <N extends Node> N withId(N node, String id) {
        node.setId(id);
        return node;
    }

    /** Gives a control with no text of its own an id and the name that a screen reader speaks. */
    public static <N extends Node> N named(N node, String key) {
        node.setAccessibleText(text(key));
        return withId(node, idOf(key));
    }

    public static String idOf(String key) {
        return key.replace('.', '-');
    }

    /** Returns a label that is never cut short. */
    public static Label label(String words, String... classes) {
        Label label = styled(new Label(words), classes);
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }

    /** Returns a label that wraps. */
    public static Label paragraph(String words, String... classes) {
        Label label = styled(new Label(unbroken(words)), classes);
        label.setWrapText(true);
        label.setMinSize(0, Region.USE_PREF_SIZE);
        label.setMaxWidth(Double.MAX_VALUE);
        return label;
    }

    /** Keeps formulas and short arrays on one line. */
    public static String unbroken(String words) {
        String formulas = SPACE_IN_FORMULA.matcher(words).replaceAll("\u00a0");
        return SHORT_ARRAY
                .matcher(formulas)
                .replaceAll(array -> Matcher.quoteReplacement(array.group().replace(' ', '\u00a0')));
    }

    public static Button button(String key, Runnable action) {
        Button button = labelled(new Button(), key);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static Button button(String key, Icon icon, Runnable action) {
        Button button = button(key, action);
        button.setGraphic(icon.node());
        return button;
    }

    /** Shows a button's icon alone, with its text as a tip. */
    public static <B extends ButtonBase> B iconOnly(B button, Icon icon) {
        button.setGraphic(icon.node());
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        explain(button, button.getText());
        return styled(button, "icon-only");
    }

    public static <L extends Labeled> L labelled(L control, String key) {
        control.setText(text(key));
        control.setMnemonicParsing(false);
        control.setMinWidth(Region.USE_PREF_SIZE);
        return withId(control, idOf(key));
    }

    public static ToggleButton toggle(String key, BooleanProperty value) {
        ToggleButton toggle = labelled(new ToggleButton(), key);
        toggle.selectedProperty().bindBidirectional(value);
        return toggle;
    }

    public static ToggleSwitch toggleSwitch(String key, BooleanProperty value) {
        ToggleSwitch toggle = named(labelled(new ToggleSwitch(), key), key);
        toggle.selectedProperty().bindBidirectional(value);
        return toggle;
    }

    /** Returns a row of buttons of which at most one is chosen; each one's key is the prefix and its value. */
    public static <E extends Enum<E>> HBox tabs(
            String prefix, List<E> values, ObservableValue<E> chosen, Consumer<E> choose) {
        HBox tabs = new HBox();
        for (E value : values) {
            ToggleButton tab = labelled(new ToggleButton(), prefix + Texts.slug(value));
            chosen.subscribe(now -> tab.setSelected(value.equals(now)));
            tab.setOnAction(event -> {
                choose.accept(value);
                tab.setSelected(value.equals(chosen.getValue()));
            });
            tabs.getChildren().add(tab);
        }
        tabs.setMinWidth(Region.USE_PREF_SIZE);
        return tabs;
    }

    public static <T> ComboBox<T> choice(String key, List<T> values, Function<T, String> name) {
        ComboBox<T> choice = named(new ComboBox<>(FXCollections.observableArrayList(values)), key);
        choice.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T value) {
                return value == null ? "" : name.apply(value);
            }

            @Override
            public T fromString(String words) {
                return values.stream()
                        .filter(value -> name.apply(value).equals(words))
                        .findFirst()
                        .orElseThrow();
            }
        });
        choice.setMinWidth(Region.USE_PREF_SIZE);
        return choice;
    }

    public static MenuItem item(String key, Runnable action) {
        MenuItem item = new MenuItem(text(key));
        item.setId(idOf(key));
        item.setOnAction(event -> action.run());
        return item;
    }

    /** Returns a menu item with a tick; choosing it reports the opposite. */
    public static CheckMenuItem check(String words, String id, boolean ticked, Consumer<Boolean> change) {
        CheckMenuItem item = new CheckMenuItem(words);
        item.setId(id);
        item.setSelected(ticked);
        item.setOnAction(event -> change.accept(!ticked));
        return item;
    }

    public static CheckMenuItem check(String key, boolean ticked, Consumer<Boolean> change) {
        return check(text(key), idOf(key), ticked, change);
    }

    public static Menu submenu(String words, String id, List<? extends MenuItem> items) {
        Menu menu = new Menu(words);
        menu.setId(id);
        menu.getItems().setAll(items);
        return menu;
    }

    /** Builds a menu's items each time it opens: they are always up to date, and cost nothing until then. */
    public static MenuButton fillOnShowing(MenuButton menu, Supplier<List<? extends MenuItem>> items) {
        menu.setOnShowing(event -> {
            // The event also comes for a menu that is open already, and replacing an open submenu breaks its window.
            if (!menu.isShowing()) {
                menu.getItems().stream().filter(Menu.class::isInstance).forEach(submenu -> ((Menu) submenu).hide());
                menu.getItems().setAll(items.get());
            }
        });
        return menu;
    }

    public static Tooltip tip(String words) {
        Tooltip tip = new Tooltip(words);
        tip.setWrapText(true);
        tip.setMaxWidth(WIDEST_TIP);
        tip.setShowDelay(javafx.util.Duration.millis(250));
        tip.setShowDuration(javafx.util.Duration.INDEFINITE);
        return tip;
    }

    /** Gives a node a tip, which is built only when the pointer first comes: each one is a window. */
    public static void explain(Node node, String words) {
        node.setOnMouseEntered(event -> {
            node.setOnMouseEntered(null);
            Tooltip.install(node, tip(words));
        });
    }

    public static HBox row(Node... children) {
        HBox row = new HBox(GAP, children);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /** Returns a row that wraps. */
    public static FlowPane flow(Node... children) {
        FlowPane flow = new FlowPane(GAP, GAP, children);
        flow.setMinHeight(Region.USE_PREF_SIZE);
        return flow;
    }

    public static VBox column(Node... children) {
        return new VBox(GAP, children);
    }

    public static VBox card(Node... children) {
        return styled(column(children), "card-box");
    }

    /** Lets a node take the spare room in its row or column. */
    public static <N extends Node> N growing(N node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    public static Region spacer() {
        return growing(new Region());
    }

    /** Lets tall content scroll rather than be cut. */
    public static ScrollPane scrolling(Region content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        // The viewport's cached picture blurs zoomed text, and one is kept for every size that it has had.
        pane.skinProperty()
                .subscribe((before, skin) -> pane.getChildrenUnmodifiable().forEach(part -> part.setCache(false)));
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return pane;
    }

    /** Makes a node show, and take room, only while a condition holds. */
    public static <N extends Node> N when(ObservableValue<Boolean> condition, N node) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(condition);
        return node;
    }

    /** Does the same for a node that is seldom needed, and builds it only when it first is. */
    public static Region whenNeeded(ObservableValue<Boolean> condition, Supplier<Node> node) {
        StackPane holder = when(condition, new StackPane());
        holder.visibleProperty().subscribe(shown -> {
            if (shown && holder.getChildren().isEmpty()) {
                holder.getChildren().add(node.get());
            }
        });
        return holder;
    }

    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Keeps a region's children inside it. */
    public static void clip(Region region) {
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(region.widthProperty());
        clip.heightProperty().bind(region.heightProperty());
        region.setClip(clip);
    }

    /** Turns on the pseudo-class named after one constant of an enum, and off the others. */
    public static <E extends Enum<E>> void state(Node node, E value) {
        for (E other : value.getDeclaringClass().getEnumConstants()) {
            node.pseudoClassStateChanged(PseudoClass.getPseudoClass(Texts.slug(other)), other.equals(value));
        }
    }

    /** Marks a node as using these keys itself, once the user has reached it with Tab. */
    public static <N extends Node> N claimKeys(N node) {
        node.setFocusTraversable(true);
        return styled(node, "own-keys");
    }

    public static void copy(String words) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, words));
    }
}
