// Where GCC's C++ library takes more than libc++ does. This comes before any of libc++ is read.
#include <__config>

// The iterator of an `array` or a `string_view` is a plain pointer.
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW

// Algorithms compare items as they find them, so `sort` takes an `operator<` that is not const.
// `set` and `priority_queue` still refuse one, as they do on a judge.
#define _LIBCPP___ALGORITHM_COMP_H
#include <__type_traits/desugars_to.h>
_LIBCPP_BEGIN_NAMESPACE_STD
struct __equal_to {
  template <class A, class B> constexpr bool operator()(A &&a, B &&b) const { return a == b; }
};
template <class A = void, class B = A> struct __less {
  template <class C, class D> constexpr bool operator()(C &&a, D &&b) const { return a < b; }
};
_LIBCPP_END_NAMESPACE_STD

#include "stdcxx.h"

extern "C" char *gets(char *line);

namespace std {
using ::gets;

// `cin >> (row + 1)`, which C++20 dropped.
template <class Pointer>
  requires is_same_v<remove_cvref_t<Pointer>, char *>
istream &operator>>(istream &in, Pointer &&word) {
  string read;
  if (in >> read) strcpy(word, read.c_str());
  return in;
}

// On a judge `size_t` and `ptrdiff_t` are the same types as a solution's `long`, which is widened.
template <class A, class B>
concept rollwork_both_long = !is_same_v<A, B> && is_signed_v<A> == is_signed_v<B> &&
  is_integral_v<A> && is_integral_v<B> &&
  (is_same_v<A, long> || is_same_v<A, unsigned long> ? sizeof(B) == 8
    : (is_same_v<B, long> || is_same_v<B, unsigned long>) && sizeof(A) == 8);
template <class A, class B> requires rollwork_both_long<A, B>
constexpr auto max(const A &a, const B &b) { return a < b ? b : a; }
template <class A, class B> requires rollwork_both_long<A, B>
constexpr auto min(const A &a, const B &b) { return b < a ? b : a; }
}

// `basic_string<int>`, which some use as a vector that has `+=`.
_LIBCPP_BEGIN_NAMESPACE_STD
template <class Item> struct char_traits {
  using char_type = Item;
  using int_type = long long;
  using off_type = streamoff;
  using pos_type = streampos;
  using state_type = mbstate_t;
  static constexpr void assign(Item &to, const Item &from) { to = from; }
  static constexpr bool eq(const Item &a, const Item &b) { return a == b; }
  static constexpr bool lt(const Item &a, const Item &b) { return a < b; }
  static Item *assign(Item *to, size_t n, Item item) { return fill_n(to, n, item) - n; }
  static Item *move(Item *to, const Item *from, size_t n) { return (Item *)memmove(to, from, n * sizeof *to); }
  static Item *copy(Item *to, const Item *from, size_t n) { return move(to, from, n); }
  static int compare(const Item *a, const Item *b, size_t n) {
    auto [x, y] = mismatch(a, a + n, b);
    return x == a + n ? 0 : *x < *y ? -1 : 1;
  }
  static size_t length(const Item *items) {
    size_t n = 0;
    while (!(items[n] == Item())) n++;
    return n;
  }
  static const Item *find(const Item *items, size_t n, const Item &item) {
    const Item *found = std::find(items, items + n, item);
    return found == items + n ? nullptr : found;
  }
};

// With 32-bit pointers, libc++'s own string loses items that are larger than a pointer.
template <class Item> requires(sizeof(Item) > sizeof(void *))
class basic_string<Item, char_traits<Item>, allocator<Item>> : public vector<Item> {
  using Items = vector<Item>;

 public:
  using Items::Items;
  size_t length() const { return this->size(); }
  basic_string &operator+=(const Item &item) { return this->push_back(item), *this; }
  basic_string &operator+=(basic_string more) { return this->append_range(more), *this; }
  friend basic_string operator+(basic_string a, const Item &item) { return a += item; }
  friend basic_string operator+(basic_string a, const basic_string &b) { return a += b; }
  friend bool operator==(const basic_string &a, const basic_string &b) { return ranges::equal(a, b); }
  friend auto operator<=>(const basic_string &a, const basic_string &b) { return (Items &)a <=> (Items &)b; }
};
_LIBCPP_END_NAMESPACE_STD
