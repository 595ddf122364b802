/* Writes the tape of a C or C++ program, in the words of Wire.java. It compiles as either language. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "confine.h"

enum { CALL = -1, RETURN = -2, CHANGE = -3, NAME = -4, OUTPUT = -5, CRASH = -6, COARSE = -7, FULL = -8 };
enum { RESULT = -20, STARVED = -9, CLOSED = -10 };
enum { ROW_END = -32768, NONE = -32767, LARGEST = 32000, MOST_CELLS = OR_SIDE * (OR_SIDE + 1) };
enum { MOST_LINES = 2000000, MOST_WORDS = 24000000, LAST_LINE = 100000000 };
enum { DEEPEST = 20000, RUNAWAY = 5000, MOST_NAMES = 1000, MOST_VARIABLES = 64, MOST_BLOCKS = 256, MOST_ARGUMENTS = 8 };

typedef struct {
    const char *name;
    const void *address;
    int length;
    short cells[MOST_CELLS];
} Variable;

typedef struct {
    const char *function;
    int place, told_place, count;
    long serial;
    short arguments[4 * MOST_ARGUMENTS];
} Call;

int or_on, or_place, or_depth;

static FILE *tape;
static short words[1 << 13];
static int filled, told_calls;
static long entered, value_words, flushed, lines;
static Call calls[DEEPEST + 1];
static const char *names[MOST_NAMES];
static Variable variables[MOST_VARIABLES], *seen;
static struct { const char *start; or_size bytes; } blocks[MOST_BLOCKS];
static int block_count;
/* The value being looked at. */
static short cells[MOST_CELLS];
static int length, rows, type, flags;

static void flush(void) {
    fwrite(words, sizeof *words, filled, tape);
    flushed += filled;
    filled = 0;
}

static void word(long value) {
    if (filled == sizeof words / sizeof *words) flush();
    words[filled++] = (short) value;
}

static void text(const char *letters) {
    word(strlen(letters));
    while (*letters) word(*letters++);
}

/* Returns the number of a name, announcing it if it is new: so, never in the middle of an event. */
static int name(const char *letters) {
    int number = 0;
    while (number < MOST_NAMES - 1 && names[number] && names[number] != letters) number++;
    if (!names[number]) {
        names[number] = letters;
        word(NAME), word(number), text(letters);
    }
    return number;
}

static void stop_recording(void) {
    word(FULL);
    flush();
    fflush(stdout);
    _Exit(0);
}

/* Tells the calls and the lines that the tape has not heard of yet. */
static void tell_place(void) {
    int depth, i;
    calls[or_depth].place = or_place;
    for (depth = told_calls ? told_calls : 1; depth <= or_depth; depth++) {
        Call *call = &calls[depth];
        if (depth > told_calls) {
            int function = name(call->function);
            word(CALL), word(function), word(call->place >> 16), word(call->count / 4);
            for (i = 0; i < call->count; i++) word(call->arguments[i]);
        }
        if (call->place != call->told_place && call->place & 0x7fff) word((call->told_place = call->place) & 0x7fff);
    }
    told_calls = or_depth;
}

void or_step(void) {
    if (++lines <= MOST_LINES) {
        calls[or_depth].told_place = 0;
        tell_place();
    } else if (lines == MOST_LINES + 1) {
        word(COARSE);
        flush();
    }
    if (lines % 4096 == 0 && (flushed - value_words > MOST_WORDS || lines > LAST_LINE)) stop_recording();
}

int or_enter(const char *function) {
    if (or_depth < DEEPEST) {
        Call *call = &calls[or_depth + 1];
        calls[or_depth].place = or_place;
        call->function = function;
        call->serial = ++entered;
        call->count = call->told_place = 0;
    } else {
        crash("");
    }
    or_depth++;
    return or_place;
}

void or_argument(const char *letters, int kind, long value) {
    Call *call = &calls[or_depth];
    if (call->count < 4 * MOST_ARGUMENTS) {
        short *at = call->arguments + call->count;
        at[0] = name(letters), at[1] = value == (int) value ? kind : OR_OTHER, at[2] = value >> 16, at[3] = value;
        call->count += 4;
    }
}

long long or_result(int kind, long long value) {
    if (or_on && told_calls == or_depth && value == (int) value) word(RESULT), word(kind), word(value >> 16), word(value);
#ifdef OR_VALUES
    if (or_showing) or_item(&value, sizeof value, kind), or_tell("return", 0, 0);
#endif
    return value;
}

void or_leave(int *place) {
    or_place = *place;
    if (--or_depth < told_calls && or_on) {
        told_calls--;
        word(RETURN);
    }
}

void or_printed(void) {
    if (or_on) {
        long printed = (fflush(stdout), ftell(stdout));
        word(OUTPUT), word(printed >> 16), word(printed);
    }
}

#include "terminal.h"

/* What a function with no return gives back. It keeps changing, so that a result that depends on it changes too. */
int or_anything(void) {
    static int last;
    return last = !last;
}

/* Stands for the calls that only wait for a person, or clear their screen. */
int or_idle(void) { return '\n'; }

/* A pointer does not know how much lies behind it, so arrays and allocations are noted. The first half stay for good. */
void or_block(const void *start, or_size bytes) {
    int i = 0, known = block_count < MOST_BLOCKS ? block_count : MOST_BLOCKS;
    while (i < known && blocks[i].start != start) i++;
    if (i == known) i = block_count < MOST_BLOCKS ? block_count++ : MOST_BLOCKS / 2 + block_count++ % (MOST_BLOCKS / 2);
    blocks[i].start = (const char *) start;
    blocks[i].bytes = bytes;
}

or_size or_extent(const void *start) {
    int i;
    for (i = 0; start && i < block_count && i < MOST_BLOCKS; i++) {
        if (blocks[i].start == start) return blocks[i].bytes;
    }
    return 0;
}

static void *noted(void *start, or_size bytes) {
    if (or_on) or_block(start, bytes);
    return start;
}

void *or_malloc(or_size bytes) { return noted(malloc(bytes), bytes); }
void *or_calloc(or_size count, or_size bytes) { return noted(calloc(count, bytes), count * bytes); }
#ifdef __cplusplus
void *operator new[](or_size bytes) { return noted(operator new(bytes), bytes); }
#endif

/* Functions may know one board by several names, and copies of it by one. Memory on the stack is reused, though. */
int or_begin(const char *letters, const void *address, int only_if_new) {
    Variable *named = 0, *placed = 0, *next = variables;
    for (; next < variables + MOST_VARIABLES && next->name; next++) {
        if (!strcmp(next->name, letters)) named = next;
        if (next->address == address && next->length >= 0) placed = next;
    }
    seen = named ? named : placed;
    if (seen && only_if_new) return 0;
    if (!seen && next == variables + MOST_VARIABLES) return 0;
    if (!seen) seen = next, seen->name = letters, seen->length = -1;
    seen->address = address;
    length = rows = type = flags = 0;
    return 1;
}

static void add(long value) {
    if (length < MOST_CELLS && rows < OR_SIDE) cells[length++] = value;
}

void or_cell(long value, int kind) {
    /* A char may well be a small number. */
    if (kind > type && (kind != OR_CHARACTER || value >= ' ')) type = kind;
    add(value < -LARGEST ? -LARGEST : value > LARGEST ? (long) LARGEST : value);
}

void or_flag(int flag) { flag == OR_OTHER ? (type = flag) : (flags |= flag); }
void or_hole(void) { add(NONE); }
void or_row_end(void) { add(ROW_END), rows++, flags |= OR_NESTED; }

/* A struct counts as its first two ints. */
void or_pair(const void *item, or_size bytes) {
    if (bytes < 2 * sizeof(int)) {
        type = OR_OTHER;
        return;
    }
    or_row(item, 2 * sizeof(int), sizeof(int), OR_NUMBER, 2);
    or_row_end();
}

void or_row(const void *start, or_size bytes, or_size each, int kind, int most) {
    const char *at = (const char *) start;
    for (; bytes >= each && most--; bytes -= each, at += each) {
        if (kind == OR_NESTED) or_pair(at, each);
        else or_cell(each == 1 ? *(const signed char *) at : each == 2 ? *(const short *) at : *(const int *) at, kind);
    }
}

void or_grid(const void *start, or_size bytes, or_size row, int inline_rows, or_size each, int kind) {
    const char *at = (const char *) start;
    for (; bytes >= row && rows < OR_SIDE && row; bytes -= row, at += row) {
        const void *first = inline_rows ? at : *(const void *const *) at;
        or_row(first, inline_rows ? row : or_extent(first), each, kind == OR_NESTED ? OR_OTHER : kind, OR_SIDE);
        or_row_end();
    }
}

void or_end(long index) {
    long written = !(flags & OR_NESTED) ? index : length > 2 && cells[2] == ROW_END && index >= 0 ? 3 * index : -1;
    int writes = 0, i, number;
#define IS_WRITTEN(i) (i >= seen->length || cells[i] != seen->cells[i] || i == written)
    for (i = 0; i < length; i++) writes += IS_WRITTEN(i);
    if (type == OR_OTHER || (!writes && length == seen->length)) return;
    number = name(seen->name);
    tell_place();
    word(CHANGE), word(number), word(type | flags), word(length), word(writes);
    for (i = 0; i < length; i++) {
        if (IS_WRITTEN(i)) word(i), word(cells[i]);
    }
    memcpy(seen->cells, cells, length * sizeof *cells);
    seen->length = length;
}

static void crash(const char *what) {
    /* Which call overflows the stack is chance; the one to blame is the one that fills it. */
    int place = or_depth > RUNAWAY ? calls[RUNAWAY / 2].place : or_place;
    tell_starved();
    word(CRASH), word(place >> 16), word(place & 0x7fff), text(or_depth > RUNAWAY ? "StackOverflowError" : what);
    flush();
    fflush(stdout);
    _Exit(1);
}

#ifdef OR_VALUES
#include "values.c"
#endif

static void close_tape(void) {
    tell_starved();
    word(CLOSED), word(0), word(0);
    flush();
}

__attribute__((constructor(101))) static void start(void) {
    tape = fopen("../tape", "wb");
    if (!tape) _Exit(1);
    setvbuf(tape, 0, _IONBF, 0);
    name("");
    flush();
    confine();
    atexit(close_tape);
#ifdef OR_HOOKED
    or_on = 1;
#endif
}
