/* Linked with a solution on the command line. It writes the events that `events.py` reads: where
   the solution crashed, and now and then where it is, since a slow run is killed unwarned. */
#define _GNU_SOURCE
#include <stdio.h>
#include <string.h>

static char notes[1000];

void rollwork_note(const char *kind, int line, const char *detail) {
    size_t used = strlen(notes);
    if (used < sizeof notes - 300) sprintf(notes + used, "\x1e%s %d %.200s\n", kind, line, detail);
}

#ifndef __linux__

__attribute__((destructor)) static void finish(void) { fputs(notes, stderr); }

#else

#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/time.h>
#include <unistd.h>
#include <unwind.h>

/* A solution may have globals called `write` and `signal`, so those names are not used here. */
#include <sys/syscall.h>
static void say(const char *text) { syscall(SYS_write, 2, text, strlen(text)); }

static int input_at_start;

/* How much of the input is waiting, in a file or a pipe. */
static int input_left(void) {
    int count = 0;
    syscall(SYS_ioctl, 0, FIONREAD, &count);
    return count;
}

/* So that what has been read cannot be read again. An input too large for a pipe stays a file. */
static void make_input_a_pipe(void) {
    int ends[2];
    long offset = 0;
    if (syscall(SYS_pipe2, ends, O_NONBLOCK)) return;
    syscall(SYS_fcntl, ends[1], F_SETPIPE_SZ, input_at_start);
    if (syscall(SYS_sendfile, ends[1], 0, &offset, (long)input_at_start) == input_at_start)
        syscall(SYS_dup3, ends[0], 0, 0);
    syscall(SYS_close, ends[0]), syscall(SYS_close, ends[1]);
}

/* Last, so that the solution's own messages cannot push them out of what is kept. */
__attribute__((destructor)) static void finish(void) {
    say(notes);
    /* `freopen` closes the input even when it finds no file, so none waiting proves nothing. */
    if (input_left() >= input_at_start || syscall(SYS_fcntl, 0, F_GETFD) < 0) say("\x1eunread 0\n");
}

struct Trail { char text[400]; int used; };

static _Unwind_Reason_Code add_call(struct _Unwind_Context *context, void *to) {
    struct Trail *trail = to;
    int is_exact = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &is_exact);
    if (trail->used > (int)sizeof trail->text - 40) return _URC_END_OF_STACK;
    /* The program is linked low in memory, and the libraries lie far above it. */
    if (address && address < 1u << 30)
        trail->used += sprintf(trail->text + trail->used, "%#x,", (unsigned)address - !is_exact);
    return _URC_NO_REASON;
}

static void say_where(const char *event) {
    struct Trail trail = {"", 0};
    finish();
    _Unwind_Backtrace(add_call, &trail);
    say(event), say(trail.used ? trail.text : "0"), say("\n");
}

static void look_again(int number) {
    static long wait = 2000;
    struct itimerval timer = {{0, 0}, {wait / 1000000, wait % 1000000}};
    if (number) say_where("\x1e" "at ");
    wait *= 2;
    setitimer(ITIMER_PROF, &timer, NULL);
}

/* When this returns the fault comes again, and then ends the program. */
static void crashed(int number) { say_where("\x1e" "crash "); }

/* AddressSanitizer, where it is linked, calls these. Its own report is slow, and hard to read. */
const char *__asan_default_options(void) {
    return "detect_leaks=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:"
           "symbolize=0:verify_asan_link_order=0:hard_rss_limit_mb=2048";
}

void __asan_on_error(void) {
    rollwork_note("memory", 0, "");
    abort();
}

__attribute__((constructor(101))) static void start(void) {
    static char room[1 << 16];
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    stack_t spare = {.ss_sp = room, .ss_size = sizeof room};
    struct sigaction action = {.sa_handler = crashed, .sa_flags = SA_ONSTACK | SA_RESETHAND};
    input_at_start = input_left();
#ifndef ROLLWORK_INPUT_IS_FILE
    make_input_a_pipe();
#endif
    sigaltstack(&spare, NULL);
    sigaddset(&action.sa_mask, SIGPROF);
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) sigaction(fatal[i], &action, NULL);
    action.sa_handler = look_again, action.sa_flags = SA_ONSTACK | SA_RESTART;
    sigaction(SIGPROF, &action, NULL);
    look_again(0);
}

#endif
