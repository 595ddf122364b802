package it.ottoregine.ui.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;

/** A table of words, whose cells wrap. */
final class WordTable<T> extends TableView<T> {
    private final List<TableColumn<T, ?>> personal = new ArrayList<>();

    private final DoubleProperty shownShare = new SimpleDoubleProperty(1);
    private double personalShare;

    WordTable(String key) {
        Layout.growing(Layout.elastic(Ui.claimKeys(Ui.named(this, key))));
        setColumnResizePolicy(UNCONSTRAINED_RESIZE_POLICY);
        setPlaceholder(new Region());
    }

    /** Adds a column that takes a share of the width, and sorts as its values do. */
    <V> void column(String key, double share, Function<T, V> value) {
        TableColumn<T, V> column = new TableColumn<>(text(key));
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(value.apply(cell.getValue())));
        column.prefWidthProperty()
                .bind(widthProperty().subtract(22).multiply(share).divide(shownShare));
        column.setResizable(false);
        column.setReorderable(false);
        column.setCellFactory(own -> {
            TableCell<T, V> cell = new TableCell<>();
            Text words = Ui.styled(new Text(), "ink");
            words.wrappingWidthProperty().bind(own.widthProperty().subtract(16));
            cell.itemProperty().subscribe(item -> words.setText(item == null ? "" : item.toString()));
            cell.accessibleTextProperty().bind(words.textProperty());
            cell.setGraphic(words);
            return cell;
        });
        getColumns().add(column);
    }

    /** Adds a column that must not be projected. */
    <V> void personal(String key, double share, Function<T, V> value) {
        column(key, share, value);
        personal.add(getColumns().get(getColumns().size() - 1));
        personalShare += share;
    }

    /** Hides the personal columns, and forgets any order that the user has chosen. */
    void setAnonymous(boolean anonymous) {
        personal.forEach(column -> column.setVisible(!anonymous));
        shownShare.set(anonymous ? 1 - personalShare : 1);
        getSortOrder().clear();
        refresh();
    }

    /** Makes a row open with a double click, or with Enter, and gives it a style class. */
    void setOnOpen(Consumer<T> open, Function<T, String> state) {
        setRowFactory(table -> {
            TableRow<T> row = Ui.styled(new TableRow<>(), "opens");
            row.setOnMouseClicked(event -> Optional.ofNullable(row.getItem())
                    .filter(item -> event.getClickCount() == 2)
                    .ifPresent(open));
            row.itemProperty().subscribe((before, now) -> {
                Optional.ofNullable(before).map(state).ifPresent(row.getStyleClass()::remove);
                Optional.ofNullable(now).map(state).ifPresent(row.getStyleClass()::add);
            });
            return row;
        });
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                Optional.ofNullable(getSelectionModel().getSelectedItem()).ifPresent(open);
            }
        });
    }
}
