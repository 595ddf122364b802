/* Shows the variables of a C or C++ program, as the text of Wire.VALUE. A pointer is followed only into known memory. */
#pragma GCC system_header
#ifdef __cplusplus
extern "C" {
#endif
enum { OR_REAL = 4, OR_UNSIGNED };
extern int or_showing;
void or_put(const char *text);
void or_item(const void *at, or_size bytes, int kind);
void or_items(const void *start, or_size bytes, or_size each, int kind);
void or_table(const void *start, or_size bytes, or_size row, int inline_rows, or_size each, int kind);
void or_part(int ends_row);
int or_known(const void *address);
void or_tell(const char *name, int global, const void *address);
void or_shown(void);
#ifdef __cplusplus
}
#endif

#define OR_SHOWS(...) (or_showing ? (void) (__VA_ARGS__), or_shown() : (void) 0)
#define OR_IS_OWN(x) ((const void *) &(x) == (const void *) (x))
#define OR_SPAN(x) (OR_IS_OWN(x) ? sizeof(x) : or_extent(x))
#define OR_SHOW1(name, global, x) (or_items(x, OR_SPAN(x), sizeof((x)[0]), OR_KIND((x)[0])), or_tell(name, global, x))
#define OR_SHOW2(name, global, x) (or_table(x, OR_SPAN(x), sizeof((x)[0]), OR_SPAN(x) && OR_IS_OWN((x)[0]), \
    sizeof((x)[0][0]), OR_KIND((x)[0][0])), or_tell(name, global, x))
#define OR_SHOW_PAIRS(name, global, x) \
    (or_table(x, OR_SPAN(x), sizeof((x)[0]), 1, sizeof(int), OR_NUMBER), or_tell(name, global, x))

#ifndef __cplusplus
#define OR_KIND(x) (OR_IS(x, unsigned) || OR_IS(x, unsigned long) || OR_IS(x, unsigned long long) \
    || OR_IS(x, unsigned char) || OR_IS(x, unsigned short) ? OR_UNSIGNED \
    : __builtin_classify_type(x) == 8 ? OR_REAL : OR_TYPE(x) == OR_NESTED ? OR_OTHER : OR_TYPE(x))
#define OR_SHOW0(name, global, x) (or_item(&(x), sizeof(x), OR_KIND(x)), or_tell(name, global, &(x)))
#else
#define OR_KIND(x) otto::kind((decltype(otto::bare(x)) *) 0, otto::Best())
#define OR_SHOW0(name, global, x) (otto::put(x, 0, otto::Best()), or_tell(name, global, (const void *) &(x)))

namespace otto {
template <class T> T bare(const T &);
template <class T> int kind(T *, Rank<0>) { return OR_OTHER; }
template <class T> auto kind(T *x, Rank<1>) -> decltype(*x / 2.0, 0) { return __is_class(T) ? (int) OR_OTHER : (int) OR_REAL; }
template <class T> auto kind(T *x, Rank<2>) -> decltype(1 << *x, 0) {
    return Type<T>::value != 0 ? (int) Type<T>::value : (T) -1 > (T) 0 ? (int) OR_UNSIGNED : (int) OR_NUMBER;
}

/* Writes x, which lies inside so many collections. */
template <class T> void put(const T &, int level, Rank<0>) { or_put(level ? "..." : ""); }
template <class T> auto put(const T &x, int, Rank<1>) -> decltype(void(x / 2.0)) { or_item(&x, sizeof x, OR_KIND(x)); }

template <class T> auto put(const T &x, int, Rank<2>) -> decltype(void(x.first), void(x.second)) {
    or_put("("), put(x.first, 2, Best()), or_put(", "), put(x.second, 2, Best()), or_put(")");
}

template <class T> void list(const T &x, int level, const char *open, const char *close) {
    int count = 0, cells = *open == '[' && level < 2 && (level || x.begin() != x.end());
    or_put(cells ? "" : open);
    for (auto at = x.begin(); at != x.end() && count++ <= OR_SIDE; ++at) {
        or_put(cells || count == 1 ? "" : ", ");
        count > OR_SIDE ? or_put("...") : put(*at, cells ? level + 1 : 2, Best());
        if (cells) or_part(0);
    }
    cells && level ? or_part(1) : or_put(cells ? "" : close);
}

template <class T> auto put(const T &x, int level, Rank<3>) -> decltype(void(x.begin() != x.end())) { list(x, level, "[", "]"); }

template <class T> auto put(const T &x, int level, Rank<4>) -> decltype(void(sizeof(typename T::key_type))) { list(x, level, "{", "}"); }

template <class T> auto put(const T &x, int level, Rank<4>) -> decltype(void(x.c_str() + 0 == "")) {
    or_put(level ? "" : "\""), or_put(x.c_str()), or_put(level ? "" : "\"");
}

template <class T> auto put(const T &x, int level, Rank<4>) -> decltype(void(x.top())) { list(Open<T>::items(x), level, "[", "]"); }
}
#endif
