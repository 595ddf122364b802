package it.ottoregine.ui.code;

import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleAction;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.TwoDimensional.Bias;
import org.jspecify.annotations.Nullable;

/** A code area that answers a screen reader as a text area does. RichTextFX's own tells it nothing. */
final class SpokenArea extends CodeArea {
    SpokenArea() {
        setAccessibleRole(AccessibleRole.TEXT_AREA);
        // The text takes the place of the name, so that is told as the role.
        accessibleRoleDescriptionProperty().bind(accessibleTextProperty());
        plainTextChanges().subscribe(change -> notifyAccessibleAttributeChanged(AccessibleAttribute.TEXT));
        selectionProperty().subscribe((before, now) -> {
            notifyAccessibleAttributeChanged(AccessibleAttribute.SELECTION_START);
            notifyAccessibleAttributeChanged(AccessibleAttribute.SELECTION_END);
            notifyAccessibleAttributeChanged(AccessibleAttribute.CARET_OFFSET);
        });
    }

    @Override
    public @Nullable Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        return switch (attribute) {
            case TEXT -> getText();
            case EDITABLE -> isEditable();
            case CARET_OFFSET -> getCaretPosition();
            case SELECTION_START -> getSelection().getStart();
            case SELECTION_END -> getSelection().getEnd();
            case LINE_FOR_OFFSET ->
                offsetToPosition(within(parameters[0]), Bias.Forward).getMajor();
            case LINE_START -> startOf((Integer) parameters[0]);
            case LINE_END -> startOf((Integer) parameters[0] + 1);
            case OFFSET_AT_POINT -> offsetAt(screenToLocal((Point2D) parameters[0]));
            case BOUNDS_FOR_RANGE ->
                getCharacterBoundsOnScreen(within(parameters[0]), within(parameters[1])).stream()
                        .toArray(Bounds[]::new);
            default -> super.queryAccessibleAttribute(attribute, parameters);
        };
    }

    @Override
    public void executeAccessibleAction(AccessibleAction action, Object... parameters) {
        if (action == AccessibleAction.SET_TEXT_SELECTION) {
            selectRange(within(parameters[0]), within(parameters[1]));
            requestFollowCaret();
        } else {
            super.executeAccessibleAction(action, parameters);
        }
    }

    private int within(Object offset) {
        return Math.max(0, Math.min((Integer) offset, getLength()));
    }

    private int startOf(int line) {
        return line < getParagraphs().size() ? getAbsolutePosition(Math.max(0, line), 0) : getLength();
    }

    private int offsetAt(Point2D point) {
        return hit(point.getX(), point.getY()).getInsertionIndex();
    }
}
