package it.ottoregine.ui.workshop;

import static it.ottoregine.text.Texts.text;
import static java.nio.charset.StandardCharsets.UTF_8;

import it.ottoregine.classroom.Exports;
import it.ottoregine.store.AtomicFile;
import it.ottoregine.store.Lesson;
import it.ottoregine.store.LessonScene;
import it.ottoregine.store.Props;
import it.ottoregine.store.Setup;
import it.ottoregine.store.View;
import it.ottoregine.text.BadInputException;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Form;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Storyboard;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;

/** The two ends of a homework: the teacher saves it as a lesson, and a student saves the one file to hand in. */
final class Handover {
    private static final int LONGEST_NAME = 60;

    private final Desk desk;
    private final TextField title = new TextField();
    private final TextArea words = new TextArea();

    Handover(Desk desk) {
        this.desk = desk;
        words.setWrapText(true);
        words.setPrefRowCount(5);
        words.setPrefColumnCount(20);
        desk.work()
                .lesson()
                .stateProperty()
                .map(Storyboard.State::scene)
                .subscribe(now -> now.filter(scene -> scene.setup().view() == View.LAB)
                        .ifPresent(scene -> {
                            title.setText(scene.title());
                            words.setText(scene.note());
                        }));
    }

    /** Asks for the homework's text, and saves a lesson of one scene. What is typed stays for the next time. */
    void publish(Props props, Consumer<Path> saved) {
        Form form = new Form();
        form.row("scene.title", title);
        form.row("lab.publish-text", words);
        desk.overlay()
                .form(
                        text("lab.publish-title"),
                        Layout.column(Ui.paragraph(text("lab.publish-help")), form),
                        "app.save",
                        () -> {
                            Setup setup = desk.work().setup(View.LAB, 0, props);
                            String name = title.getText().isBlank()
                                    ? text("lab.task")
                                    : title.getText().strip();
                            Lesson lesson = new Lesson(
                                    List.of(new LessonScene(name, words.getText(), setup, OptionalLong.empty())));
                            desk.saver().save(text("lab.publish-name"), List::of, lesson::write, saved);
                        });
    }

    /** Asks for the student's name, which is not remembered: the computer may be shared. Several files make a zip. */
    void handIn(Map<String, String> files) {
        Form form = new Form();
        TextField name = form.field("lab.hand-in-name", "");
        desk.overlay()
                .form(
                        text("lab.hand-in-title"),
                        Layout.column(Ui.paragraph(text("lab.hand-in-help")), form),
                        "app.save",
                        () -> {
                            if (name.getText().isBlank() || name.getText().length() > LONGEST_NAME) {
                                throw new BadInputException("file.bad-student", LONGEST_NAME);
                            }
                            String first = files.keySet().iterator().next();
                            String ending = files.size() == 1 && first.contains(".")
                                    ? first.substring(first.lastIndexOf('.'))
                                    : ".zip";
                            desk.saver()
                                    .save(
                                            Exports.stem(name.getText().strip(), Path.of("")) + ending,
                                            file -> AtomicFile.write(file, out -> write(files, ending, out)));
                        });
    }

    private static void write(Map<String, String> files, String ending, OutputStream out) throws IOException {
        if (!ending.equals(".zip")) {
            out.write(String.join("", files.values()).getBytes(UTF_8));
            return;
        }
        ZipOutputStream zip = new ZipOutputStream(out);
        for (Map.Entry<String, String> file : files.entrySet()) {
            zip.putNextEntry(new ZipEntry(file.getKey().replaceAll("^[/\\\\]+|\\.{2,}[/\\\\]", "_")));
            zip.write(file.getValue().getBytes(UTF_8));
        }
        zip.finish();
    }
}
