/* Linked with every C and C++ solution. It notes each index outside an array, and goes on:
   accepted solutions often read a neighbour and then ignore it. Only LeetCode stops there. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int rollwork_stops_at_index;

void rollwork_note(const char *kind, int line, const char *detail);

/* What -fsanitize=bounds passes, in both GCC and Clang. */
struct Type { uint16_t kind, info; char name[1]; };
struct Place { const char *file; uint32_t line, column; };
struct Subscript { struct Place place; struct Type *array, *index; };

void __ubsan_handle_out_of_bounds(struct Subscript *subscript, uintptr_t value) {
    int bits = 1 << (subscript->index->info >> 1), is_signed = subscript->index->info & 1;
    const char *file = subscript->place.file;
    long long index = value;
    char detail[200];
    if (!file) return;
    subscript->place.file = NULL; /* Once for each place is enough. */
    if (bits > (int)(8 * sizeof value)) index = *(long long *)value;
    else if (is_signed) index = (long long)((unsigned long long)value << (64 - bits)) >> (64 - bits);
    snprintf(detail, sizeof detail, "%u %lld %s", subscript->place.column, index, subscript->array->name);
    if (!strstr(file, "solution.")) return;
    rollwork_note("index", subscript->place.line, detail);
    if (rollwork_stops_at_index) abort();
}

/* The judges' libraries still have it. */
__attribute__((weak)) char *gets(char *line) {
    char *end = line;
    int c;
    while ((c = getchar()) != EOF && c != '\n') *end++ = c;
    if (c == EOF && end == line) return NULL;
    *end = 0;
    return line;
}
