#include <bits/stdc++.h>
#define int long long
#define all(v) v.begin(), v.end()
#define X first
using namespace std;
const int N = 3;
vector<int> row(N);
struct Die {
    int top = 1, sides[2] = {2, 3};
    void roll();
};
void Die::roll() { swap(top, sides[1]); }
void turn(deque<char> &gear) {
    gear.push_front(gear.back());
    gear.pop_back();
}
signed main() {
    ios::sync_with_stdio(false);
    int n, 칸;
    string word; // 한글 주석
    cin >> n >> row[1] >> word;
    deque<char> gear(all(word));
    turn(gear);
    rotate(row.begin(), row.begin() + 1, row.end());
    queue<pair<int, int>> waiting;
    waiting.push({n, 5});
    auto [square, rolls] = waiting.front();
    map<string, tuple<int, bool>> seen;
    seen[word] = {waiting.front().X, true};
    vector<bool> flags(n);
    array<Die, 1> dice;
    auto roll = [&](int times) {
        while (times--) dice[0].roll();
    };
    roll([](int half) { int n = 2 * half; return n - 1; }(1));
    int *cells = new int[2]{8, 9}, grid[n][n];
    for (auto &each : row) {
        if (each == 0) break;
        each++;
    }
    if (n > 5)
        cout << "never";
    else if (n > 1) cout << square << '\n';
    return 0;
}
