/* Limits the process's memory, catches its crashes, and ties its life to the app's. The real standard input is a pipe
   from the app that carries nothing: when it closes, the app is gone. */
#define MOST_BYTES (512L << 20)

static int lifeline;
static void crash(const char *what);

static void on_signal(int number) {
    /* In the hooked copy a trap is the check on indices. It is SIGILL on Intel, and SIGTRAP (5) on ARM. */
    if (or_on && (number == SIGILL || number == 5)) crash("IndexOutOfBoundsException");
    crash(number == SIGFPE ? "SIGFPE" : number == SIGABRT ? "SIGABRT" : number == SIGILL ? "SIGILL" : "SIGSEGV");
}

static void open_input(void) {
    if (freopen("../input", "rb", stdin)) setvbuf(stdin, 0, _IONBF, 0);
}

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <io.h>
#include <windows.h>
/* The headers of old MinGW lack it. */
#ifndef JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
#define JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE 0x2000
#endif

static void pause_briefly(void) { Sleep(10); }

static DWORD WINAPI hold_lifeline(void *pipe) {
    char nothing;
    DWORD count;
    ReadFile(pipe, &nothing, 1, &count, 0);
    return TerminateProcess(GetCurrentProcess(), 1);
}

static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
    DWORD code = exception->ExceptionRecord->ExceptionCode;
    if (code == EXCEPTION_ACCESS_VIOLATION || code == EXCEPTION_STACK_OVERFLOW) on_signal(SIGSEGV);
    if (code == EXCEPTION_INT_DIVIDE_BY_ZERO) on_signal(SIGFPE);
    if (code == EXCEPTION_ILLEGAL_INSTRUCTION) on_signal(SIGILL);
    return EXCEPTION_CONTINUE_SEARCH;
}

static void confine(void) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits;
    HANDLE job = CreateJobObject(0, 0);
    memset(&limits, 0, sizeof limits);
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY | JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    limits.ProcessMemoryLimit = MOST_BYTES;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());
    lifeline = _dup(0);
    open_input();
    CreateThread(0, 0, hold_lifeline, (void *) _get_osfhandle(lifeline), 0, 0);
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    AddVectoredExceptionHandler(1, on_exception);
    signal(SIGABRT, on_signal);
}
#else
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

static void pause_briefly(void) { usleep(10000); }

static void *hold_lifeline(void *nothing) {
    read(lifeline, &nothing, 1);
    if (getpgrp() == getpid()) kill(0, SIGKILL);
    _Exit(1);
}

static void confine(void) {
    static char spare_stack[1 << 16];
    const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL, SIGTRAP};
    struct rlimit memory = {MOST_BYTES, MOST_BYTES};
    struct sigaction action;
    stack_t stack;
    pthread_t thread;
    unsigned i;
    setpgid(0, 0);
    lifeline = dup(0);
    open_input();
    pthread_create(&thread, 0, hold_lifeline, 0);
    setrlimit(RLIMIT_DATA, &memory);
    stack.ss_sp = spare_stack, stack.ss_size = sizeof spare_stack, stack.ss_flags = 0;
    sigaltstack(&stack, 0);
    memset(&action, 0, sizeof action);
    action.sa_handler = on_signal, action.sa_flags = SA_ONSTACK;
    for (i = 0; i < sizeof signals / sizeof *signals; i++) sigaction(signals[i], &action, 0);
}
#endif
