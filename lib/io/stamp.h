/* Enough about a file's content to tell later whether it has changed. */
#pragma once

#include "base/arena.h"

struct stamp {
    unsigned long exists;
    unsigned long size;
    unsigned long checksum;
};

/* NULL stands for an absent file. */
struct stamp stamp_of(const struct slice *content);
/* Reads a file, which may be absent, into bytes. */
rpg_status stamp_file(const char *path, struct buffer *bytes, struct stamp *out, rpg_error *err);
bool stamp_equal(struct stamp a, struct stamp b);

/* The fields of a line in a manifest or a journal. Each parser moves text past what it has read.
 * A NUL must follow text. */

/* "EXISTS SIZE CRC32 " */
void stamp_print(struct buffer *out, struct stamp stamp);
bool stamp_parse(struct slice *text, struct stamp *out);
/* "NUMBER " */
bool stamp_parse_number(struct slice *text, unsigned long *out);
/* "LENGTH NAME\n", since a name may hold any byte. */
void stamp_print_name(struct buffer *out, const char *name);
bool stamp_parse_name(struct slice *text, struct slice *name);
