/* What a student's C or C++ file is made to call. It includes nothing, so that their own includes decide what compiles.
   A variable is looked at only where the program has just used it, so the probe never holds a pointer that may dangle. */
#pragma GCC system_header
#ifdef __cplusplus
extern "C" {
#endif
typedef __SIZE_TYPE__ or_size;
enum { OR_NUMBER, OR_BOOLEAN, OR_CHARACTER, OR_OTHER, OR_UNORDERED = 4, OR_NESTED = 8, OR_SIDE = 34, OR_LENGTH = 256 };
extern int or_on, or_place, or_depth;
void or_step(void);
int or_enter(const char *function);
void or_argument(const char *name, int type, long value);
long long or_result(int type, long long value);
void or_leave(int *place);
void or_printed(void);
void or_asks(void);
void or_read(void);
void or_redirect(void);
int or_peek(void);
int or_next(void);
int or_key(void);
int or_discard(void);
int or_scanf(const char *format, ...);
int or_idle(void);
int or_anything(void);
void or_block(const void *start, or_size bytes);
or_size or_extent(const void *start);
void *or_malloc(or_size bytes);
void *or_calloc(or_size count, or_size bytes);
int or_begin(const char *name, const void *address, int only_if_new);
void or_cell(long value, int type);
void or_pair(const void *item, or_size bytes);
void or_flag(int flag);
void or_row_end(void);
void or_hole(void);
void or_end(long written);
void or_row(const void *start, or_size bytes, or_size each, int type, int most);
void or_grid(const void *start, or_size bytes, or_size row, int inline_rows, or_size each, int type);
#ifdef __cplusplus
}
#endif

/* A place is a file's number times 65536, plus a line. */
#define OR_LINE(place) (or_place = place, or_on ? or_step() : (void) 0)
#define OR_ENTER(function) int or_caller __attribute__((cleanup(or_leave))) = or_enter(function)
#define OR_ARGUMENT(name, type, value) (or_on ? or_argument(name, type, (long) (value)) : (void) 0)
#define OR_BLOCK(x) (or_on ? or_block((const void *) &(x), sizeof(x)) : (void) 0)
#define OR_IDLE(...) or_idle()
#define OR_SCAN(stream, ...) or_scanf(__VA_ARGS__)

/* For an array whose size is only known as it runs, which no template accepts. */
#define OR_RAW1(name, x, type, written, only_if_new) (or_on && or_begin(name, x, only_if_new) \
    ? or_row(x, sizeof(x), sizeof((x)[0]), type, OR_LENGTH), or_end(written) : (void) 0)
#define OR_RAW2(name, x, type, written, only_if_new) (or_on && or_begin(name, x, only_if_new) \
    ? or_grid(x, sizeof(x), sizeof((x)[0]), 1, sizeof((x)[0][0]), type), or_end(-1) : (void) 0)

#ifndef __cplusplus
#define OR_IS(x, type) __builtin_types_compatible_p(__typeof__(x), type)
#define OR_IS_ARRAY(x) (!OR_IS(x, __typeof__(&(x)[0])))
#define OR_BYTES(x) (OR_IS_ARRAY(x) ? sizeof(x) : or_extent(x))
/* GCC's classes: up to 4 are whole numbers, and 12 is a struct. */
#define OR_TYPE(x) (OR_IS(x, _Bool) ? OR_BOOLEAN : OR_IS(x, char) ? OR_CHARACTER \
    : __builtin_classify_type(x) <= 4 ? OR_NUMBER : __builtin_classify_type(x) == 12 ? OR_NESTED : OR_OTHER)
#define OR_LOOK1(name, x, written, only_if_new) (or_on && or_begin(name, x, only_if_new) \
    ? or_row(x, OR_BYTES(x), sizeof((x)[0]), OR_TYPE((x)[0]), OR_LENGTH), or_end(written) : (void) 0)
#define OR_LOOK2(name, x, written, only_if_new) (or_on && or_begin(name, x, only_if_new) \
    ? or_grid(x, OR_BYTES(x), sizeof((x)[0]), OR_IS_ARRAY((x)[0]), sizeof((x)[0][0]), OR_TYPE((x)[0][0])), or_end(-1) \
    : (void) 0)
#else
#define OR_LOOK1(name, x, written, only_if_new) (or_on && or_begin(name, otto::address(x), only_if_new) \
    ? otto::add(x, 0, otto::Best()), or_end(otto::index(written, otto::Best())) : (void) 0)
#define OR_LOOK2 OR_LOOK1

namespace otto {
/* Of the overloads that fit a type, the one with the highest rank is taken. */
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
typedef Rank<6> Best;

/* Gives cin a buffer that reads through the probe. A file that a program has named cin is left alone. */
template <class In, class Base> In &feed(In &in, Base *) {
    struct Buffer : Base {
        int underflow() { return or_peek(); }
        int uflow() { return or_next(); }
    };
    static Buffer buffer;
    static Base *before = in.rdbuf(&buffer);
    return (void) before, or_asks(), in;
}
template <class In> auto fed(In &in, Rank<1>) -> decltype(void(in.is_open()), in) { return in; }
template <class In> In &fed(In &in, Rank<0>) { return feed(in, in.rdbuf()); }

template <class T> const void *address(const T &x) { return &x; }
template <class T> const void *address(T *const &x) { return x; }
template <class T> auto index(const T &x, Rank<1>) -> decltype(x % 2, 0L) { return x; }
template <class T> long index(const T &, Rank<0>) { return -1; }

template <class T> struct Type { enum { value = OR_NUMBER }; };
template <> struct Type<bool> { enum { value = OR_BOOLEAN }; };
template <> struct Type<char> { enum { value = OR_CHARACTER }; };

/* Adds the cells of x, which lies inside so many collections. */
template <class T> void add(const T &x, int level, Rank<0>) {
    if (level == 1 && __is_class(T)) or_pair(&x, sizeof x);
    else or_flag(OR_OTHER);
}

template <class T> auto add(const T &x, int, Rank<1>) -> decltype(void(1 << x)) { or_cell(x, Type<T>::value); }

template <class T> auto add(const T &x, int level, Rank<2>) -> decltype(void(1 << x.first << x.second)) {
    or_cell(x.first, level == 1 ? OR_NUMBER : OR_OTHER);
    or_cell(x.second, OR_NUMBER);
    or_row_end();
}

template <class Iterator> void range(Iterator from, Iterator to, int level);

template <class T> void add(T *const &x, int level, Rank<3>) {
    const T *start = x;
    range(start, start + or_extent(x) / sizeof(T), level);
}

template <class T, or_size N> void add(const T (&x)[N], int level, Rank<4>) { range(x + 0, x + N, level); }

template <class T> auto mark(const T &, Rank<1>) -> decltype(void(sizeof(typename T::key_type))) { or_flag(OR_UNORDERED); }
template <class T> void mark(const T &, Rank<0>) {}

template <class T> auto add(const T &x, int level, Rank<4>) -> decltype(void(x.begin() != x.end())) {
    mark(x, Best());
    range(x.begin(), x.end(), level);
}

/* A string that stands for one square, such as "Q" or " . ". */
template <class T> auto add(const T &x, int level, Rank<5>) -> decltype(void(x.c_str())) {
    or_size first = x.find_first_not_of(" [|");
    if (level == 2) or_cell(first < x.size() ? x[first] : ' ', OR_CHARACTER);
    else range(x.begin(), x.end(), level);
}

/* A map with small numbers as keys is an array with holes. */
template <class T> auto add(const T &x, int, Rank<5>) -> decltype(void(1 << x.find(0)->first << x.find(0)->second)) {
    for (int key = 0; key < OR_SIDE; key++) x.count(key) ? or_cell(x.find(key)->second, OR_NUMBER) : or_hole();
}

/* A std::stack keeps its items in a protected member. */
template <class T> struct Open : T {
    static const typename T::container_type &items(const T &stack) { return stack.*&Open::c; }
};

template <class T> auto add(const T &x, int level, Rank<5>) -> decltype(void(x.top())) {
    range(Open<T>::items(x).begin(), Open<T>::items(x).end(), level);
}

template <class Iterator> void range(Iterator from, Iterator to, int level) {
    if (level > 1) return or_flag(OR_OTHER);
    for (int count = 0; from != to && count < (level ? OR_SIDE : OR_LENGTH); ++from, count++) add(*from, level + 1, Best());
    if (level) or_row_end();
}
}
#endif

#ifdef OR_VALUES
#include "values.h"
#endif
