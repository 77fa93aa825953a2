/* Strings as .NET's BinaryWriter stores them: a length in LEB128, and then the bytes. */
#ifndef RPG_BUGFABLES_SAVE_PREFIXED_H
#define RPG_BUGFABLES_SAVE_PREFIXED_H

#include "base/buffer.h"

/* Takes one off the front of some bytes. False if they end too soon. */
bool prefixed_take(struct slice *bytes, struct slice *out);
void prefixed_add(struct buffer *out, struct slice text);

void pad_with_zeros(struct buffer *out, size_t size);

#endif
