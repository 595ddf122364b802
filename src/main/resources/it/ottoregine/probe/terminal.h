/* The calls that read an answer, for probe.c. The files are those of Conversation.java. Standard input is a plain file,
   so a read that meets its end can wait for another line and begin again. */
#include <stdarg.h>
#include <sys/stat.h>

static int starved, redirected;
static long asked = -1, answered;

static long size_of(const char *path) {
    struct stat file;
    return stat(path, &file) ? -1 : (long) file.st_size;
}

static long output_size(void) { return fflush(stdout), size_of("../output"); }

static void note(const char *path, const char *format) {
    FILE *file = fopen(path, "a");
    if (file) fprintf(file, format, output_size()), fclose(file);
}

static void tell_starved(void) {
    if (!starved && !redirected && feof(stdin)) {
        long bytes = output_size();
        starved = 1;
        word(STARVED), word(bytes >> 16), word(bytes);
        flush();
    }
}

/* The end of the answers is told once, for a program that reads them all. To ask again ends the run. */
void or_asks(void) {
    if (starved) crash("EOFError");
    if (output_size() > asked) asked = output_size(), note("../asked", "%ld ");
}

/* After a read from a place: if it met the end and a person gives another line, goes back there and returns true. */
static int again(long place) {
    long end = ftell(stdin);
    if (redirected) return 0;
    if (feof(stdin) && size_of("../person") >= 0) {
        output_size();
        note("../waiting", "?");
        while (size_of("../input") <= end && size_of("../person") >= 0) pause_briefly();
        if (size_of("../input") > end) return !fseek(stdin, place, SEEK_SET);
    }
    tell_starved();
    /* A person who answers a question also ends its line. */
    if (output_size() > answered) {
        putchar('\n');
        answered = output_size();
        or_printed();
    }
    return 0;
}

int or_peek(void) {
    long place = ftell(stdin);
    int letter;
    do letter = getc(stdin); while (again(place));
    return ungetc(letter, stdin);
}

/* Comes before a call that reads a character or a line. */
void or_read(void) { or_asks(), or_peek(); }

int or_next(void) { return or_peek(), getc(stdin); }

int or_scanf(const char *format, ...) {
    long place = (or_asks(), ftell(stdin));
    int count;
    do {
        va_list targets;
        va_start(targets, format);
        count = vfscanf(stdin, format, targets);
        va_end(targets);
    } while (again(place));
    return count;
}

/* fflush(stdin), as Windows does it: drops what is left of the line. */
int or_discard(void) {
    int letter = fseek(stdin, -1, SEEK_CUR) ? '\n' : getc(stdin);
    while (letter != '\n' && letter != EOF) letter = getc(stdin);
    return 0;
}

/* getch, where its key is looked at: a key is a line of its own. */
int or_key(void) {
    int letter = (or_discard(), or_asks(), or_next());
    return or_discard(), letter == '\n' ? '\r' : letter;
}

/* Comes before a program points its own standard input to a file. */
void or_redirect(void) { redirected = 1; }
