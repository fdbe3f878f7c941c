/* Put before a C or C++ solution that `recorder.py` has rewritten. It prints the records that
   `recording/reader.py` reads. It includes nothing, as a solution may call a global `map` or `time`.

   A value is walked twice: first only to hash it, and again to print it if the hash is new. */
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("coverage", "undefined", "address"))), apply_to = function)
#define RW_FUNCTION static __attribute__((unused, noinline))
#else
#define RW_FUNCTION static __attribute__((unused, noinline, cold, no_sanitize("undefined", "address")))
#endif
#define RW_QUOTED(text) #text
#define RW_SYMBOL(prefix, name) __asm__(RW_QUOTED(prefix) name)
extern int rw_fflush(void *) RW_SYMBOL(__USER_LABEL_PREFIX__, "fflush");
extern void rw_exit(int) RW_SYMBOL(__USER_LABEL_PREFIX__, "_Exit");

typedef __SIZE_TYPE__ rw_size;
typedef __PTRDIFF_TYPE__ rw_count;
typedef void (*rw_shower)(const void *);
enum { RW_UNSET = 0xA5, RW_TO_MANY = -1, RW_TO_ONE = -2, RW_BLOCKS = 512 };
/* A list is whole up to LONGEST items, and otherwise has its HEAD. A row of a grid has WIDEST. */
enum { RW_LONGEST = 500, RW_HEAD = 200, RW_WIDEST = 22, RW_MOST_VALUES = 640, RW_DEEPEST = 5 };

/* Each level is an array of `count` items, or a pointer. `show` shows what the last one holds. */
struct rw_slot {
    const char *at;
    rw_size size;
    rw_shower show;
    int levels, label, serial;
    struct { rw_count count, stride; } level[4];
};
struct rw_frame { struct rw_frame *caller, *hidden; struct rw_slot *slots; int function, call, live; };
struct rw_later { struct rw_frame *frame; int point, live, is_wide; };

static struct rw_slot rw_globals[RW_GLOBALS];
static struct rw_frame rw_frame0[1] = {{0, 0, rw_globals, 0, 0, RW_GLOBALS}};
static struct rw_frame *rw_current = rw_frame0, *rw_latest[RW_FUNCTIONS] = {rw_frame0};
static struct { unsigned long long hash; int serial, seen_at, values, is_shown, cost; } rw_last[RW_LABELS];
static struct { const char *at; rw_size size; } rw_blocks[RW_BLOCKS];
static void (*rw_flush)(void);
static char rw_text[4096];
static unsigned long long rw_hash;
static int rw_used, rw_written, rw_records, rw_calls, rw_serials, rw_block_count;
static int rw_is_hashing, rw_is_key, rw_is_hidden, rw_values, rw_depth, rw_rows, rw_is_first;

/* Writing */

RW_FUNCTION void rw_send(void) {
    rw_text[rw_used] = 0;
    __builtin_printf("%s", rw_text);
    rw_written += rw_used, rw_used = 0;
}
RW_FUNCTION void rw_put(const char *text) {
    if (rw_is_hashing) rw_hash = rw_hash * 1000003 + *text;
    else for (; *text; text++) {
        rw_text[rw_used++] = rw_is_key && *text == '"' ? '\'' : *text;
        if (rw_used == sizeof rw_text - 1) rw_send();
    }
}
RW_FUNCTION void rw_number(long long number) {
    char digits[24], *first = digits + 23;
    unsigned long long rest = number < 0 ? 0ULL - number : number;
    rw_values++;
    if (rw_is_hashing) { rw_hash = (rw_hash * 0x9E3779B97F4A7C15ULL + number + 1) ^ rw_hash >> 29; return; }
    *first = 0;
    do *--first = '0' + rest % 10; while (rest /= 10);
    if (number < 0) *--first = '-';
    rw_put(first);
}
RW_FUNCTION void rw_string(const char *text, rw_size length) {
    rw_size at;
    rw_put("\"");
    for (at = 0; at < length && at < RW_HEAD; at++) {
        char letter[8] = {text[at]};
        int is_special = (unsigned char)*letter < ' ' || *letter == '"' || *letter == '\\';
        if (is_special && !rw_is_hashing) __builtin_snprintf(letter, sizeof letter, "\\u%04x", text[at]);
        rw_put(letter);
    }
    rw_values += 1 + at / 4;
    rw_put("\"");
}
RW_FUNCTION void rw_word(const char *word) { rw_put("[\""), rw_put(word), rw_put("\",null]"), rw_values++; }
RW_FUNCTION void rw_open(const char *kind, char bracket) {
    rw_put("[\""), rw_put(kind), rw_put(bracket == '{' ? "\",{" : "\",["), rw_depth++, rw_is_first = 1;
}
RW_FUNCTION void rw_close(char bracket) { rw_put(bracket == '}' ? "}]" : "]]"), rw_depth--, rw_is_first = 0; }
/* Starts an item of a list of `count`, or ends the list if that is enough. `rows` is the length of
   the list that this list is in. */
RW_FUNCTION int rw_item(rw_count index, rw_count count, rw_count rows) {
    rw_count most = rows > 8 ? RW_WIDEST : count > RW_LONGEST ? RW_HEAD : count;
    int is_spent = rw_values > RW_MOST_VALUES && (index >= 12 || rw_values > 2 * RW_MOST_VALUES);
    rw_rows = rows;
    if (index >= count) return 0;
    if (index && !rw_is_hashing) rw_put(",");
    if (index >= most || is_spent || rw_depth > RW_DEEPEST) return rw_word("\\u2026"), 0;
    return rw_rows = count, 1;
}

/* Showing what is at an address */

RW_FUNCTION int rw_is_unset(const void *at, rw_size size) {
    while (size--) if (((const unsigned char *)at)[size] != RW_UNSET) return 0;
    return rw_word("?"), 1;
}
RW_FUNCTION void rw_other(const void *at) { rw_is_hidden = !rw_depth, rw_word("\\u2026"); }
RW_FUNCTION void rw_fraction(double number) {
    char text[32];
    __builtin_snprintf(text, sizeof text, "%g", number);
    if (rw_is_hashing) rw_string(text, __builtin_strlen(text));
    else rw_word(text);
}
#define RW_SHOWER(name, type, how) RW_FUNCTION void name(const void *at) { \
    type value = *(const type *)at; \
    if (*(const unsigned char *)at != RW_UNSET || !rw_is_unset(at, sizeof value)) how; }
RW_SHOWER(rw_bool, char, (rw_put(value ? "true" : "false"), rw_values++))
RW_SHOWER(rw_char, char, value >= ' ' || value == '\n' ? rw_string(&value, 1) : rw_number(value))
RW_SHOWER(rw_byte, unsigned char, rw_number(value))
RW_SHOWER(rw_tiny, signed char, rw_number(value))
RW_SHOWER(rw_short, short, rw_number(value))
RW_SHOWER(rw_ushort, unsigned short, rw_number(value))
RW_SHOWER(rw_int, int, rw_number(value))
RW_SHOWER(rw_uint, unsigned, rw_number(value))
RW_SHOWER(rw_llong, long long, rw_number(value))
RW_SHOWER(rw_float, float, rw_fraction(value))
RW_SHOWER(rw_double, double, rw_fraction(value))

/* How many items a pointer is sure to lead to: up to the end of its row, variable or block. */
RW_FUNCTION rw_count rw_reach(const char *to, rw_count stride) {
    struct rw_frame *frame = rw_current;
    int at, level, frames = 0;
    for (; frame; frame = ++frames == 50 ? rw_frame0 : frame->caller)
        for (at = 0; at < frame->live; at++) {
            struct rw_slot *slot = frame->slots + at;
            rw_size unit = slot->size, offset = to - slot->at;
            if (!slot->at || offset >= unit) continue;
            for (level = 0; level < slot->levels && slot->level[level].count >= 0; level++)
                if (slot->level[level].stride > stride) unit = slot->level[level].stride;
            return (unit - offset % unit) / stride;
        }
    for (at = rw_block_count; at--;)
        if ((rw_size)(to - rw_blocks[at].at) < rw_blocks[at].size)
            return (rw_blocks[at].at + rw_blocks[at].size - to) / stride;
    return 0;
}
RW_FUNCTION void rw_walk(const struct rw_slot *slot, const char *at, int level) {
    rw_count count, stride, index, rows = rw_rows;
    int is_last = level + 1 == slot->levels;
    if (level == slot->levels) { slot->show(at); return; }
    count = slot->level[level].count, stride = slot->level[level].stride;
    if (count < 0) {
        int is_one = count == RW_TO_ONE;
        if (rw_is_unset(at, sizeof at)) return;
        if (!(at = *(const char *const *)at)) { rw_put("null"); return; }
        if (rw_depth >= RW_DEEPEST || !stride || !(count = rw_reach(at, stride))) { rw_other(at); return; }
        if (is_one) { rw_walk(slot, at, level + 1); return; }
    }
    rw_open(is_last && slot->show == rw_char ? "chars" : "list", '[');
    if (rw_is_hashing && is_last && slot->show == rw_int) { /* Most of the time goes here. */
        rw_count shown = rows > 8 && count > RW_WIDEST ? RW_WIDEST : count > RW_LONGEST ? RW_HEAD : count;
        const int *item = (const int *)at, *end = item + shown;
        unsigned long long hash = rw_hash + count;
        while (item < end) hash = hash * 0x9E3779B97F4A7C15ULL + *item++;
        rw_hash = hash, rw_values += shown;
    } else for (index = 0; rw_item(index, count, rows); index++) rw_walk(slot, at + index * stride, level + 1);
    rw_close(']');
}
#define RW_READ_SHAPE(slot) { \
    __builtin_va_list rest; \
    int level; \
    (slot)->at = (const char *)at, (slot)->size = size, (slot)->show = show, (slot)->levels = levels; \
    __builtin_va_start(rest, levels); \
    for (level = 0; level < levels; level++) { \
        (slot)->level[level].count = __builtin_va_arg(rest, rw_count); \
        (slot)->level[level].stride = __builtin_va_arg(rest, rw_count); \
    } \
    __builtin_va_end(rest); }
RW_FUNCTION void rw_name(const char *name) {
    rw_put(rw_is_first ? "\"" : ",\""), rw_put(name), rw_put("\":"), rw_is_first = 0;
}
RW_FUNCTION void rw_field(const char *name, const void *at, rw_size size, rw_shower show, int levels, ...) {
    struct rw_slot slot;
    RW_READ_SHAPE(&slot)
    rw_name(name), rw_walk(&slot, slot.at, 0);
}

/* What the rewritten solution calls */

RW_FUNCTION void rw_enter(struct rw_frame *frame, int function, struct rw_slot *slots) {
    frame->caller = rw_current, frame->hidden = rw_latest[function], frame->slots = slots;
    frame->function = function, frame->call = ++rw_calls, frame->live = 0;
    rw_current = rw_latest[function] = frame;
}
RW_FUNCTION void rw_leave(struct rw_frame (*frame)[1]) {
    rw_current = (*frame)->caller, rw_latest[(*frame)->function] = (*frame)->hidden;
}
RW_FUNCTION void rw_trim(struct rw_frame *frame, int live) { if (live >= 0 && live < frame->live) frame->live = live; }
RW_FUNCTION void rw_bind(struct rw_frame *frame, int number, int label, const void *at, rw_size size,
                         rw_shower show, int levels, ...) {
    struct rw_slot *slot = frame->slots + number;
    while (frame->live <= number) frame->slots[frame->live++].at = 0;
    RW_READ_SHAPE(slot)
    slot->label = label, slot->serial = ++rw_serials;
}
RW_FUNCTION void rw_compare(const struct rw_slot *slot, int is_wide) {
    __typeof__(*rw_last) *last = rw_last + slot->label;
    int before = rw_written + rw_used, is_costly = last->cost > RW_COSTLY && 2 * before > RW_MOST_CHARACTERS;
    if (last->seen_at == rw_records) return;
    if (!is_wide && last->is_shown && last->serial == slot->serial && last->values > 1) { last->seen_at = rw_records; return; }
    rw_hash = rw_values = rw_rows = rw_is_hidden = 0, rw_is_hashing = 1;
    if (!is_costly) rw_walk(slot, slot->at, 0);
    rw_is_hashing = 0;
    if (rw_is_hidden) return;
    last->seen_at = rw_records, last->serial = slot->serial, last->values = rw_values;
    if (last->is_shown && last->hash == rw_hash) return;
    last->is_shown = 1, last->hash = rw_hash;
    rw_put(","), rw_number(slot->label), rw_put(","), rw_values = rw_rows = 0;
    if (is_costly) rw_word("\\u2026");
    else rw_walk(slot, slot->at, 0);
    last->cost += rw_written + rw_used - before;
}
RW_FUNCTION void rw_begin(struct rw_frame *frame, int number) {
    if (rw_flush) rw_flush();
    rw_put("\2"), rw_number(number), rw_put(","), rw_number(frame->call);
}
RW_FUNCTION void rw_end(void) { rw_put("\3"), rw_send(), rw_fflush(0); }
RW_FUNCTION void rw_note(struct rw_frame *frame, int point, int live, int is_wide) {
    int function, at;
    if (++rw_records > RW_MOST_RECORDS || rw_written > RW_MOST_CHARACTERS) rw_put("\2"), rw_end(), rw_exit(0);
    rw_trim(frame, live), rw_begin(frame, point);
    for (function = -1; function < RW_FUNCTIONS; function++) {
        struct rw_frame *each = function < 0 ? frame : rw_latest[function];
        if (!each || (function >= 0 && each == frame)) continue;
        for (at = each->live; at--;) if (each->slots[at].at) rw_compare(each->slots + at, is_wide);
    }
    for (at = 0; at < RW_LABELS; at++)
        if (rw_last[at].is_shown && rw_last[at].seen_at != rw_records)
            rw_last[at].is_shown = 0, rw_put(","), rw_number(at), rw_put(",[]");
    rw_end();
}
RW_FUNCTION void rw_note_now(struct rw_later *later) { rw_note(later->frame, later->point, later->live, later->is_wide); }
RW_FUNCTION void rw_as_key(rw_shower show, const void *at) {
    rw_put("\""), rw_is_key++, show(at), rw_is_key--, rw_put("\"");
}
RW_FUNCTION void rw_tell(struct rw_frame *frame, int key, rw_shower show, const void *at) {
    rw_begin(frame, key), rw_put(","), rw_values = 0, rw_as_key(show, at), rw_end();
}

/* Blocks are remembered so that a pointer into one can be followed. */
RW_FUNCTION void *rw_keep(void *block, rw_size size) {
    if (block && rw_block_count < RW_BLOCKS) rw_blocks[rw_block_count].at = (char *)block, rw_blocks[rw_block_count++].size = size;
    return block;
}
RW_FUNCTION void *rw_drop(void *block) {
    int at = rw_block_count;
    while (at--) if (rw_blocks[at].at == block) rw_blocks[at] = rw_blocks[--rw_block_count];
    return block;
}
RW_FUNCTION void *rw_malloc(rw_size size) {
    void *block = __builtin_malloc(size);
    if (block) __builtin_memset(block, RW_UNSET, size < 1 << 16 ? size : 1 << 16);
    return rw_keep(block, size);
}
RW_FUNCTION void *rw_calloc(rw_size count, rw_size size) { return rw_keep(__builtin_calloc(count, size), count * size); }
RW_FUNCTION void *rw_realloc(void *block, rw_size size) { return rw_keep(__builtin_realloc(rw_drop(block), size), size); }
RW_FUNCTION void rw_free(void *block) { __builtin_free(rw_drop(block)); }

/* These are expanded among the solution's own macros, which may have given `int` a new meaning. */
#define RW_ENTER(frame, function, count) struct rw_slot frame##_slots[count]; \
    struct rw_frame frame[1] __attribute__((cleanup(rw_leave))); rw_enter(frame, function, frame##_slots)
#define RW_NOTE_AFTER(...) struct rw_later rw_later __attribute__((cleanup(rw_note_now))) = {__VA_ARGS__}
#define RW_PLACE(it) (const void *)&it, sizeof it
#define RW_ARRAY(it) (rw_count)(sizeof(it[0]) ? sizeof(it) / sizeof(it[0]) : 0), (rw_count)sizeof(it[0])
#define RW_MANY(it) (rw_count)RW_TO_MANY, (rw_count)sizeof(it[0])
#define RW_ONE(it) (rw_count)RW_TO_ONE, (rw_count)sizeof(it[0])

#ifndef __cplusplus
RW_FUNCTION long long rw_pass(struct rw_frame *frame, int point, int live, int is_wide, long long value) {
    return rw_note(frame, point, live, is_wide), value;
}
RW_FUNCTION long long rw_key(struct rw_frame *frame, int key, long long value) {
    return rw_tell(frame, key, rw_llong, &value), value;
}
#define RW_AT_START(name, ...) __attribute__((constructor)) static void name(void) { __VA_ARGS__ }
#define RW_FORGET(it, item) __builtin_memset((void *)&it, RW_UNSET, sizeof it)
#define RW_SHOW(it) _Generic(it, _Bool: rw_bool, char: rw_char, unsigned char: rw_byte, \
    signed char: rw_tiny, short: rw_short, unsigned short: rw_ushort, signed: rw_int, unsigned: rw_uint, \
    float: rw_float, double: rw_double, \
    default: __builtin_classify_type(it) != 1 ? rw_other : sizeof(it) == 8 ? rw_llong : rw_int)
#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
