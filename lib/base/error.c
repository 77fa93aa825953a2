#include "base/error.h"

#include <errno.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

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

rpg_status fail_errno(rpg_error *err, const char *action, const char *path)
{
    int cause = errno;
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain)
        return fail_memory(err);
    rpg_status code = RPG_ERR_IO;
    if (cause == ENOENT || cause == ENOMEM)
        code = cause == ENOENT ? RPG_ERR_NOT_FOUND : RPG_ERR_NOMEM;
    /* Unlike strerror, this is safe on a worker thread. */
    error_set(err, code, "cannot %s: %s", action, strerror_l(cause, plain));
    freelocale(plain);
    return error_at(err, code, path);
}

void error_place(rpg_error *err, const char *where)
{
    if (err && where && err->where[0] == '\0')
        snprintf(err->where, sizeof err->where, "%s", where);
}
