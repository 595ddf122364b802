/* The part of probe.c that tells what the variables hold, whenever that changes. */
enum { VALUE = -21, NO_VALUES = -22, CELL = 0x1f, ROW = 0x1e };
enum { MOST_VALUED_LINES = 300000, MOST_VALUE_WORDS = 8000000, MOST_LETTERS = 100000000 };
enum { LONGEST = 8000, LONGEST_WORD = 80, VALUED_DEPTH = 200, SLOTS = 48, OBJECTS = 1024 };

typedef struct {
    const char *name;
    unsigned object, hash;
    long round;
} Slot;

int or_showing = 1;

/* The first row is for the global variables, and each other for the call at that depth. */
static Slot slots[VALUED_DEPTH][SLOTS];
static long owners[VALUED_DEPTH], rounds, rendered;
static struct { unsigned object, hash; } objects[OBJECTS];
static char portrait[LONGEST];
static int drawn, object_count;

static void put(char letter) {
    if (drawn < LONGEST) portrait[drawn++] = letter;
}

void or_put(const char *letters) {
    int count;
    for (count = 0; letters[count] && count < LONGEST_WORD; count++) put(letters[count] < ' ' ? '?' : letters[count]);
}

void or_part(int ends_row) {
    if (ends_row || !drawn || portrait[drawn - 1] != ROW) put(ends_row ? ROW : CELL);
}

static void put_digits(unsigned long long value) {
    if (value > 9) put_digits(value / 10);
    put((char) ('0' + value % 10));
}

void or_item(const void *at, or_size bytes, int kind) {
    long long value = 0;
    char real[32];
    if (kind == OR_OTHER || bytes > sizeof value) return;
    /* What the compiler fills an unset variable with. */
    if ((bytes > 1 || kind != OR_NUMBER) && !memcmp(at, "\xfe\xfe\xfe\xfe\xfe\xfe\xfe\xfe", bytes)) {
        put('?');
    } else if (kind == OR_REAL) {
        sprintf(real, "%g", bytes == sizeof(float) ? *(const float *) at : *(const double *) at);
        or_put(real);
    } else {
        memcpy(&value, at, bytes);
        if (kind != OR_UNSIGNED && bytes < sizeof value && value >> (8 * bytes - 1)) value -= 1LL << 8 * bytes;
        if (kind == OR_BOOLEAN) or_put(value ? "true" : "false");
        else if (kind == OR_CHARACTER && value >= ' ') put((char) value);
        else if (value < 0 && kind != OR_UNSIGNED) put('-'), put_digits(0 - (unsigned long long) value);
        else put_digits(value);
    }
}

static void put_cells(const char *at, or_size bytes, or_size each, int kind) {
    int count;
    for (count = 0; bytes >= each && count <= OR_SIDE; count++, bytes -= each, at += each) {
        count < OR_SIDE ? or_item(at, each, kind) : or_put("...");
        put(CELL);
    }
}

/* Returns the place of an object among those that have been told, or a free one. */
static int place_of(unsigned object) {
    int place = object % (OBJECTS - 3);
    while (objects[place].object && objects[place].object != object) place = (place + 1) % OBJECTS;
    return place;
}

/* A table, its first row and its first cell share an address. */
static unsigned object_at(const void *address, int depth) { return ((unsigned) (or_size) address << 2 | depth) & 0x7fffffff; }

int or_known(const void *address) {
    int depth, known = 0;
    for (depth = 1; depth <= 3; depth++) known |= objects[place_of(object_at(address, depth))].object != 0;
    return address && (known || or_extent(address));
}

void or_items(const void *start, or_size bytes, or_size each, int kind) {
    if (bytes) put_cells((const char *) start, bytes, each, kind);
    else if (start && objects[place_of(object_at(start, 1))].object) or_item(start, each, kind);
}

void or_table(const void *start, or_size bytes, or_size row, int inline_rows, or_size each, int kind) {
    const char *at = (const char *) start;
    int count;
    for (count = 0; row && bytes >= row && count < OR_SIDE; count++, bytes -= row, at += row) {
        const char *first = inline_rows ? at : *(const char *const *) at;
        put_cells(first, inline_rows ? row : or_extent(first), each, kind);
        put(ROW);
    }
}

static void tell_value(const char *letters, int global, unsigned object, int count) {
    int number = name(letters), i;
    tell_place();
    word(VALUE), word(number), word(global), word(object >> 16), word(object), word(count);
    for (i = 0; i < count; i++) word(portrait[i]);
    value_words += 6 + (count > 0 ? count : 0);
}

static Slot *own_slots(void) {
    if (owners[or_depth] != calls[or_depth].serial) memset(slots[or_depth], 0, sizeof slots[0]);
    owners[or_depth] = calls[or_depth].serial;
    return slots[or_depth];
}

/* Tells what has just been written, if it is news. What has no address always is. */
void or_tell(const char *letters, int global, const void *address) {
    int count = drawn, i;
    unsigned hash = 1, object = object_at(address, !count ? 0 : portrait[count - 1] == ROW ? 3 : portrait[count - 1] == CELL ? 2 : 1);
    Slot *slot, *first;
    drawn = 0;
    rendered += count;
    if (!count || or_depth >= VALUED_DEPTH) return;
    if (!address) {
        tell_value(letters, global, 0, count);
        return;
    }
    for (i = 0; i < count; i++) hash = hash * 16777619u ^ portrait[i];
    slot = first = global ? slots[0] : own_slots();
    while (slot < first + SLOTS - 1 && slot->name && strcmp(slot->name, letters)) slot++;
    if (slot->hash != hash || slot->object != object || !slot->name) {
        if (object_count > OBJECTS / 2) memset(objects, object_count = 0, sizeof objects);
        i = place_of(object);
        tell_value(letters, global, object, objects[i].object && objects[i].hash == hash ? -1 : count);
        object_count += !objects[i].object;
        objects[i].object = slot->object = object;
        objects[i].hash = slot->hash = hash;
        slot->name = letters;
    }
    slot->round = rounds;
}

/* Ends the list of a call's variables: those that it lacks have gone out of scope. */
void or_shown(void) {
    int i;
    for (i = 0; or_depth < VALUED_DEPTH && i < SLOTS && own_slots()[i].name; i++) {
        Slot *slot = &slots[or_depth][i];
        if (slot->object && slot->round < rounds) tell_value(slot->name, 0, slot->object = 0, 0);
    }
    rounds++;
    if (lines > MOST_VALUED_LINES || value_words > MOST_VALUE_WORDS || rendered > MOST_LETTERS) {
        or_showing = 0;
        word(NO_VALUES);
    }
}
