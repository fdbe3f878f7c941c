/* Goes before a generator or a checker, and reads the request that languages/tools.py describes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static long long rollwork_draws[MOST_DRAWS];
static int rollwork_given, rollwork_made, rollwork_count = 1;
static char rollwork_line[200], *rollwork_words[8] = {rollwork_line + 199};

static inline long long rollwork_draw(long long bound, long long natural) {
    if (rollwork_made == MOST_DRAWS) return natural;
    long long *draw = &rollwork_draws[rollwork_made];
    if (rollwork_made++ >= rollwork_given) *draw = natural;
    else if (*draw >= bound) *draw = bound - 1;
    return *draw;
}

/* As a destructor it runs after what C++'s streams still hold has been written. */
__attribute__((destructor)) static void rollwork_tell_draws(void) {
    if (!rollwork_made) return;
    putchar(0x1d);
    for (int at = 0; at < rollwork_made; at++) printf(" %lld", rollwork_draws[at]);
    putchar('\n');
    fflush(stdout);
}

static void rollwork_read_request(void) {
    char name[40];
    long long size;
    if (!fgets(rollwork_line, 199, stdin) || scanf("%d", &rollwork_given) != 1) abort();
    for (char *word = strtok(rollwork_line, " \n"); word; word = strtok(NULL, " \n"))
        rollwork_words[rollwork_count++] = word;
    for (int at = 0; at < rollwork_given; at++)
        if (scanf("%lld", &rollwork_draws[at]) != 1) abort();
    while (scanf("%39s %lld", name, &size) == 2 && getchar() == '\n') {
        FILE *file = fopen(name, "wb");
        char *content = (char *) malloc(size + 1);
        if (!file || !content) abort();
        fwrite(content, 1, fread(content, 1, size, stdin), file);
        fclose(file);
        free(content);
    }
}
