// Linked with every solution in the page: what WASI lacks, and the calls to `native-worker.js`.
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define FROM_THE_PAGE(name) __attribute__((import_module("page"), import_name(name)))

extern "C" {
FROM_THE_PAGE("note") void page_note(const char *kind, int line, const char *detail);
FROM_THE_PAGE("stop") [[noreturn]] void page_stop(const char *kind, const char *detail);
FROM_THE_PAGE("tick") void page_tick();

void rollwork_note(const char *kind, int line, const char *detail) { page_note(kind, line, detail); }
void rollwork_misused(const char *message) { page_note("container", 0, message); }

// Called in each block of the solution, so that an endless loop is stopped, and at a known line.
void __sanitizer_cov_trace_pc() {
  static unsigned blocks;
  if (++blocks % 2048 == 0) page_tick();
}

// Address 0 is ordinary memory in WebAssembly, so each store is checked. Loads are checked only on
// LeetCode, or where the pointer itself is null: elsewhere a judge's compiler may drop them.
enum { NULL_PAGE = 4096 };
__attribute__((weak)) int rollwork_is_fenced(const char *address);

static void check(const char *address) {
  if ((uintptr_t)address < NULL_PAGE) page_stop("null", "");
  if (rollwork_is_fenced && rollwork_is_fenced(address)) {
    page_note("memory", 0, "");
    page_stop("memory", "");
  }
}
#define CHECKS(size) \
  void __sanitizer_cov_load##size(const char *address) { check(address); } \
  void __sanitizer_cov_store##size(const char *address) { check(address); }
CHECKS(1) CHECKS(2) CHECKS(4) CHECKS(8) CHECKS(16)

struct Access { const char *file; uint32_t line, column; void *type; uint8_t alignment, kind; };
void __ubsan_handle_type_mismatch_v1(Access *access, uintptr_t) {
  enum { LOAD, STORE, MEMBER = 3 };
  if (access->kind == LOAD || access->kind == STORE || access->kind == MEMBER) page_stop("null", "");
}

// This library passes over a null pointer, as in `scanf("%d", n)`, where a judge's crashes.
int __real_vfscanf(FILE *file, const char *format, va_list targets);
int __wrap_vfscanf(FILE *file, const char *format, va_list targets) {
  va_list again;
  va_copy(again, targets);
  int stored = __real_vfscanf(file, format, targets);
  int left = stored + 1; // A null pointer is not counted as stored.
  for (const char *at = format; left > 0 && *at; at++)
    if (*at == '%' && at[1] && *++at != '%' && *at != '*') check(va_arg(again, char *)), left--;
  va_end(again);
  return stored;
}

// On a judge `fflush(stdin)` loses nothing of a pipe. Here it would, as only `freopen` should.
int __real_fflush(FILE *file);
int __wrap_fflush(FILE *file) { return file == stdin ? 0 : __real_fflush(file); }
FILE *__real_freopen(const char *name, const char *mode, FILE *file);
FILE *__wrap_freopen(const char *name, const char *mode, FILE *file) {
  __real_fflush(file);
  return __real_freopen(name, mode, file);
}

// `try` and `throw` compile, but nothing can unwind the stack.
void *__cxa_allocate_exception(size_t size) noexcept { return malloc(size); }
void __cxa_free_exception(void *) noexcept {}
void __cxa_throw(void *, void *type, void *(*)(void *)) {
  struct TypeInfo { void *table; const char *name; };
  page_stop("throw", static_cast<TypeInfo *>(type)->name);
}
void __cxa_rethrow() { page_stop("throw", ""); }

__attribute__((weak)) int system(const char *) { return -1; }
}

// The library was built without exceptions, and calls this where it would throw one.
namespace std { inline namespace __2 {
void __libcpp_verbose_abort(const char *format, ...) noexcept {
  char message[200];
  va_list values;
  va_start(values, format);
  vsnprintf(message, sizeof message, format, values);
  page_stop("throw", message);
}
} }
