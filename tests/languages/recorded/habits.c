#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define rep(i, n) for (int i = 0; i < (n); i++)
#define SWAP(a, b) { int kept = a; a = b; b = kept; }
typedef struct { int face[3]; char name[8]; } Die; // 주사위
struct node { int square; struct node *next; };
int map[1000][1000], time, dx[] = {0, 1, -1};
void turn(int row[]) { row[0] = row[2]; }
void name(Die *die) { strcpy(die->name, "red"); }
int twice(int n) {
    return n ? twice(n - 1) + 2 : 0;
}
main() {
    int n;
    int unread[3], queue[4] = {0};
    register int rear = 0;
    Die die = {{1, 2, 3}};
    scanf("%d", &n);
    int sized[n][2];
    rep(i, n)
        scanf("%d", &map[i][i + 1]);
    queue[rear++] = 7;
    SWAP(die.face[0], die.face[n])
    turn(map[1]);
    name(&die);
    struct node *first = malloc(sizeof *first);
    first->square = 9, first->next = NULL;
    switch (n) {
    case 1:
        time = 1;
        break;
    case 2:
        time = 2;
    }
    do n--;
    while (n > 0);
    printf("%d\n", twice(2));
    return 0;
}
