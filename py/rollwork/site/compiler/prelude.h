// Precompiled, and put before every C++ solution in the page. The judges offer several standards,
// so this is C++23 with what older solutions need put back.
#define _LIBCPP_DISABLE_DEPRECATION_WARNINGS
#define _LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR
#define _LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
#define _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
#define _LIBCPP_ENABLE_CXX20_REMOVED_BINDER_TYPEDEFS
#define _LIBCPP_ENABLE_CXX20_REMOVED_NEGATORS
#define _LIBCPP_ENABLE_CXX20_REMOVED_SHARED_PTR_UNIQUE
#define _LIBCPP_ENABLE_CXX20_REMOVED_TYPE_TRAITS

// The library checks its containers' indexes. In place of its own handler, one that goes on.
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#define _LIBCPP___ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) rollwork_misused(message)
extern "C" void rollwork_misused(const char *message) noexcept;

#include "gcc_library.h"

// Never called. What it uses is instantiated here, once, and not for each solution.
inline void rollwork_instantiate() {
  using namespace std;
  vector<int> row(1, 0);
  vector<vector<int>> rows(1, row);
  vector<string> words(1);
  vector<pair<int, int>> pairs;
  queue<int> numbers;
  queue<pair<int, int>> places;
  map<int, int> ordered;
  unordered_map<int, int> hashed;
  int n = 0;
  row.push_back(n), row.push_back(0), rows.push_back(row), pairs.push_back({n, n});
  numbers.push(n), numbers.push(0), numbers.pop(), places.push({n, n}), places.pop();
  ordered[n] = hashed[n];
  sort(row.begin(), row.end());
  cin >> n >> words[0];
  cout << n << "\n" << ' ' << words[0] << endl;
}
