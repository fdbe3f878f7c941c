/* What C++ adds to `recording.h`. With no header to name them from, the library's types are known
   by what can be done with them: the overload of the highest rank that compiles is taken. */
namespace rw_cpp {
template <int rank> struct Rank : Rank<rank - 1> {};
template <> struct Rank<0> {};
template <bool> struct If {};
template <> struct If<true> { typedef void Then; };
template <int> void get(); /* So that `get<0>(tuple)` parses, and finds the library's. */

template <class T> struct Shower { static void show(const void *at); static rw_shower of() { return show; } };
template <class T> struct Shower<const T> : Shower<T> {};
#define RW_PLAIN(type, shower) template <> struct Shower<type> { static rw_shower of() { return shower; } };
RW_PLAIN(bool, rw_bool) RW_PLAIN(char, rw_char) RW_PLAIN(unsigned char, rw_byte) RW_PLAIN(signed char, rw_tiny)
RW_PLAIN(short, rw_short) RW_PLAIN(unsigned short, rw_ushort) RW_PLAIN(int, rw_int) RW_PLAIN(unsigned, rw_uint)
RW_PLAIN(long long, rw_llong) RW_PLAIN(float, rw_float) RW_PLAIN(double, rw_double)
template <class T> void show(const T &it) { Shower<T>::of()((const void *)&it); }

template <class T> void list(const char *kind, const T &it) {
    rw_count rows = rw_rows, count = it.size();
    auto item = it.begin();
    rw_open(kind, '[');
    for (rw_count index = 0; rw_item(index, count, rows); index++, ++item) show<typename T::value_type>(*item);
    rw_close(']');
}
template <int index, int count, class T> typename If<index == count>::Then parts(const T &) {}
template <int index, int count, class T> typename If<(index < count)>::Then parts(const T &it) {
    rw_put(index ? "," : " "), show(get<index>(it)), parts<index + 1, count>(it);
}

template <class T> auto as(const T &it, Rank<9>) -> decltype(it.rw_fields()) { it.rw_fields(); }
template <class T> auto as(const T &it, Rank<8>) -> decltype(rw_string(it.c_str(), it.size())) {
    bool is_marked = it.size() == 1 && !rw_is_key;
    rw_put(is_marked ? "{\"\":" : ""), rw_string(it.c_str(), it.size()), rw_put(is_marked ? "}" : "");
}
template <class T, class = typename T::mapped_type>
auto as(const T &it, Rank<7>) -> decltype(void(it.at(it.begin()->first))) {
    rw_count rows = rw_rows, count = it.size();
    auto item = it.begin();
    rw_open("dict", '{');
    for (rw_count index = 0; index < count && rw_values < RW_MOST_VALUES; index++, ++item) {
        rw_put(index ? "," : " "), rw_as_key(Shower<typename T::key_type>::of(), &item->first);
        rw_put(":"), rw_rows = count, show(item->second);
    }
    rw_close('}'), rw_rows = rows;
}
template <class T, class = typename T::key_type> void as(const T &it, Rank<6>) { list("set", it); }
template <class T, class = typename T::value_type> auto as(const T &it, Rank<5>) -> decltype(void(it.size()), void(it.begin())) { list("list", it); }
template <class T, class = typename T::container_type> auto as(const T &it, Rank<4>) -> decltype(void(it.size())) {
    struct Opened : T { static void of(const T &queue) { list("deque", queue.*&Opened::c); } };
    Opened::of(it);
}
template <class T, class = typename T::first_type> void as(const T &it, Rank<3>) {
    rw_open("pair", '{'), rw_name(".first"), show(it.first), rw_name(".second"), show(it.second), rw_close('}');
}
template <template <class...> class T, class... Parts>
auto as(const T<Parts...> &it, Rank<2>) -> decltype(void(get<0>(it))) {
    rw_open("tuple", '['), parts<0, sizeof...(Parts)>(it), rw_close(']');
}
template <class T> auto as(const T &bits, Rank<2>) -> decltype(void(bits.to_ulong())) {
    rw_count rows = rw_rows;
    rw_open("list", '[');
    for (rw_count index = 0; rw_item(index, bits.size(), rows); index++) rw_number(bits[index]);
    rw_close(']');
}
template <class T, class = typename If<!__is_class(T)>::Then>
auto as(const T &it, Rank<2>) -> decltype(void(it % 2)) { rw_number(it); }
template <class T, class = typename If<__is_enum(T)>::Then> void as(const T &it, Rank<1>) { rw_number((long long)it); }
template <class T, rw_size count> void as(const T (&it)[count], Rank<2>) {
    rw_slot slot = {0, 0, Shower<T>::of(), 1, 0, 0, {{count, sizeof(T)}}};
    rw_walk(&slot, (const char *)it, 0);
}
template <class T, class = typename If<__is_class(T)>::Then> void as(T *const &it, Rank<1>) {
    rw_slot slot = {0, 0, Shower<T>::of(), 1, 0, 0, {{RW_TO_ONE, sizeof(T)}}};
    rw_walk(&slot, (const char *)&it, 0);
}
template <class T> void as(const T &, Rank<0>) { rw_other(0); }
template <class T> void Shower<T>::show(const void *at) { as(*(const T *)at, Rank<9>()); }
}

template <class T> T rw_pass(rw_frame *frame, int point, int live, int is_wide, T value) {
    return rw_note(frame, point, live, is_wide), value;
}
template <class T> T rw_key(rw_frame *frame, int key, T value) {
    return rw_tell(frame, key, rw_cpp::Shower<T>::of(), &value), value;
}
void *operator new(rw_size size) { return rw_keep(__builtin_malloc(size + !size), size); }
void *operator new[](rw_size size) { return rw_malloc(size + !size); }
void operator delete(void *block) noexcept { rw_free(block); }
void operator delete[](void *block) noexcept { rw_free(block); }
void operator delete(void *block, rw_size) noexcept { rw_free(block); }
void operator delete[](void *block, rw_size) noexcept { rw_free(block); }

#define RW_AT_START(name, ...) static const bool name = [] { __VA_ARGS__ return true; }();
#define RW_FORGET(it, item) __builtin_memset((void *)&it, RW_UNSET, __is_trivially_constructible(__typeof__(item)) * sizeof it)
#define RW_SHOW(it) rw_cpp::Shower<__typeof__(it)>::of()
#ifdef __clang__
#pragma clang attribute pop
#endif
