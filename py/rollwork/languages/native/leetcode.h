/* What LeetCode puts round a solution in C or C++. */
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __cplusplus
#include <bits/stdc++.h>
using namespace std;
extern "C" {
#elif __has_include(<uthash.h>)
#include <uthash.h>
#endif
extern int rollwork_stops_at_index;
#ifdef __cplusplus
}
#endif

/* Only what the method returns is judged, and not what the solution prints. */
#define printf(...) fprintf(stderr, __VA_ARGS__)
#define puts(text) fprintf(stderr, "%s\n", text)
#define putchar(letter) fputc(letter, stderr)
#define main rollwork_main

/* The solution. */

#undef main
#undef int

static int rollwork_call(const int *cells, int n) {
#ifdef __cplusplus
    std::vector<std::vector<int>> board;
    for (int row = 0; row < n; row++) board.emplace_back(cells + row * n, cells + row * n + n);
    std::cout.rdbuf(std::cerr.rdbuf());
    int result = Solution().METHOD(board);
#else
    int **board = malloc(n * sizeof *board), *widths = malloc(n * sizeof *widths), result;
    for (int row = 0; row < n; row++) {
        board[row] = memcpy(malloc(n * sizeof(int)), cells + row * n, n * sizeof(int));
        widths[row] = n;
    }
    result = METHOD(board, n, widths);
#endif
    return result;
}

/* The input has a board on each line. */
int main(void) {
    static int cells[1 << 16];
    int count = 0, n = 0, next;
    rollwork_stops_at_index = 1;
    while ((next = getchar()) != EOF) {
        if (next == '-' || isdigit(next)) {
            ungetc(next, stdin);
            if (count < 1 << 16 && scanf("%d", &cells[count]) == 1) count++;
        } else if (next == '\n' && count) {
            while (n * n < count) n++;
            fprintf(stdout, "%d\n", rollwork_call(cells, n));
            fflush(stdout);
            count = n = 0;
        }
    }
    return 0;
}
