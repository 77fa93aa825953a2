/* JSON that was read from Ruby's objects keeps Ruby's names. A look-up by a field's name in
 * JavaScript finds them too: "classId" and "_classId" are both "@class_id". */
#pragma once

#include "base/buffer.h"

struct ruby_key {
    char text[64];
    size_t size; /* 0 if there is no such spelling. */
};

struct ruby_key ruby_key_of(struct slice key);

static inline struct slice ruby_key_slice(const struct ruby_key *key)
{
    return (struct slice){ key->text, key->size };
}

/* Whether a key in JSON text, which starts with @, is Ruby's spelling of this one. */
bool ruby_key_is(const char *spelt, struct slice key);

/* Whether a key is one of those that say how Ruby's objects are stored and linked. An instance
 * variable of such a name gets a second @. */
bool ruby_key_is_reserved(struct slice key);
