#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void error_set(rpg_error *err, rpg_status code, const char *format, ...)
{
    if (!err)
        return;
    /* Formatted aside, so that an argument may be the earlier message. */
    rpg_error fresh = { .code = code };
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    *err = fresh;
}

void error_mark(rpg_error *err, rpg_refusal refusal)
{
    if (err)
        err->refusal = refusal;
}

void error_place(rpg_error *err, const char *where)
{
    if (err && where && err->where[0] == '\0')
        snprintf(err->where, sizeof err->where, "%s", where);
}
