// Linked with a solution for LeetCode, in place of AddressSanitizer, which WebAssembly lacks here.
// Each allocation gets a fence on both sides, and `support.cpp` asks before each load and store.
#include <stdint.h>
#include <string.h>

enum { FENCE = 64, WATCHED = 1 << 27 };
extern char __heap_base;
void *__real_malloc(size_t size), __real_free(void *block);

// A bit for each of the heap's first bytes. It is set in fences.
static uint8_t fenced[WATCHED / 8];

int rollwork_is_fenced(const char *address) {
  uintptr_t at = address - &__heap_base;
  return at < WATCHED && fenced[at / 8] >> at % 8 & 1;
}

static void set_fence(const char *start, int is_set) {
  for (uintptr_t at = start - &__heap_base, end = at + FENCE; at < end && at < WATCHED; at++)
    fenced[at / 8] = (fenced[at / 8] & ~(1 << at % 8)) | is_set << at % 8;
}

// The first fence holds this. `self` tells it from what `aligned_alloc` gives, which has none.
struct Header { size_t size; void *self; };
static struct Header *header_of(void *block) { return (struct Header *)block - 1; }

void *__wrap_malloc(size_t size) {
  char *block = size < SIZE_MAX - 2 * FENCE ? __real_malloc(size + 2 * FENCE) : NULL;
  if (!block) return NULL;
  block += FENCE;
  *header_of(block) = (struct Header){size, block};
  set_fence(block - FENCE, 1), set_fence(block + size, 1);
  return block;
}

void __wrap_free(char *block) {
  if (block && header_of(block)->self == block) {
    header_of(block)->self = NULL;
    set_fence(block + header_of(block)->size, 0), set_fence(block -= FENCE, 0);
  }
  __real_free(block);
}

void *__wrap_calloc(size_t count, size_t size) {
  void *block = __builtin_mul_overflow(count, size, &size) ? NULL : __wrap_malloc(size);
  return block ? memset(block, 0, size) : NULL;
}

void *__wrap_realloc(void *old, size_t size) {
  void *block = __wrap_malloc(size);
  if (block && old) {
    memcpy(block, old, size < header_of(old)->size ? size : header_of(old)->size);
    __wrap_free(old);
  }
  return block;
}
