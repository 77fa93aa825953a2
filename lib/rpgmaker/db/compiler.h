/* QuickJS's compiler, for telling whether a script can be parsed. Nothing is ever run. */
#pragma once

#include "base/buffer.h"

/* One thread at a time may use it. */
struct compiler;

struct syntax_error {
    int line; /* From 1. It is 0 if there is no error. */
    char message[120];
};

/* Compiles as eval would. A script that is over 256 kB long, or that nests too deeply for the
 * compiler, has no error. *compiler starts as NULL. False when out of memory. */
bool compiler_check(struct compiler **compiler, const struct buffer *script,
                    struct syntax_error *out);

/* Accepts NULL. */
void compiler_free(struct compiler *compiler);
