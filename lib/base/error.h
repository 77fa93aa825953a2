#pragma once

#include <rpgkit/error.h>
#include <stdio.h>

/* MinGW has a printf of its own, which knows C99's formats as Microsoft's does not. */
#ifdef __MINGW_PRINTF_FORMAT
#define PRINTF_DIALECT __MINGW_PRINTF_FORMAT
#else
#define PRINTF_DIALECT printf
#endif

#define PRINTF_LIKE(format_at) __attribute__((format(PRINTF_DIALECT, format_at, (format_at) + 1)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
/* -1, 0 or 1, as qsort wants. */
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* Returns from the calling function unless the call succeeds. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        rpg_status tried_ = (call);                                                                \
        if (tried_ != RPG_OK)                                                                      \
            return tried_;                                                                         \
    } while (0)

PRINTF_LIKE(3) void error_set(rpg_error *err, rpg_status code, const char *format, ...);

/* Fills err, with no place yet, and gives code. Macros, so that an analyser sees the result. */
#define fail(err, code, ...) (error_set(err, code, __VA_ARGS__), (rpg_status)(code))
#define fail_memory(err) fail(err, RPG_ERR_NOMEM, "out of memory")
#define refuse(err, ...) fail(err, RPG_ERR_REFUSED, __VA_ARGS__)

void error_mark(rpg_error *err, rpg_refusal refusal);

/* The same, with a way out. The message names no flag: that is the caller's to add. */
#define fail_as(err, code, refusal, ...)                                                           \
    (error_set(err, code, __VA_ARGS__), error_mark(err, refusal), (rpg_status)(code))
#define refuse_as(err, refusal, ...) fail_as(err, RPG_ERR_REFUSED, refusal, __VA_ARGS__)

void error_place(rpg_error *err, const char *where);

/* Passes status on. A failure that has no place yet gets this one. */
static inline rpg_status error_at(rpg_error *err, rpg_status status, const char *where)
{
    if (status != RPG_OK)
        error_place(err, where);
    return status;
}
