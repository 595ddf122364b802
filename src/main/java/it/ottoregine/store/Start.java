package it.ottoregine.store;

import java.nio.file.Path;
import java.util.Optional;

/**
 * What the window is asked to open with.
 *
 * @param file the lesson's own file, or else a student's, to open in the workshop
 * @param trouble why the file that was asked for could not be opened
 */
public record Start(Lesson lesson, Optional<Path> file, Optional<String> trouble) {
    public static Start of(Lesson lesson) {
        return new Start(lesson, Optional.empty(), Optional.empty());
    }
}
