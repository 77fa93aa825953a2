/* A game in an archive. One pass lists the members and keeps the tables, which may come after
 * every map; the rest is unpacked when it is asked for. */
#pragma once

#include "io/file.h"
#include "io/layout.h"
#include "io/unpack.h"

struct member {
    const char *path; /* Forward slashes, and no ".", ".." or empty parts. */
    const char *link; /* The path of the member that has its content, or NULL. */
    size_t position;  /* In the archive, from 1. */
    bool kept;
    struct buffer content;
};

/* With its final slash; empty at the top. */
static inline struct slice member_folder(const struct member *member)
{
    return slice_between(member->path, path_name(member->path));
}

/* Zeroed, it is empty. Once open, it never changes. */
struct packed {
    const struct layout *layout; /* With the data folder. */
    bool is_partial;             /* The game's other files lie beside it. */
    const char *path;
    const char *data_folder; /* With its final slash; empty at the top. NULL if there is none. */
    struct member *items;    /* By path. Of a repeated path only the last, as when extracting. */
    size_t count;
    size_t capacity;
    struct arena arena;
};

/* Free it even if this fails. */
rpg_status packed_open(struct packed *packed, const struct layout *const *layouts, const char *path,
                       rpg_error *err);
void packed_free(struct packed *packed);

/* A file named from the data folder, with links followed. *out is NULL if there is none. */
rpg_status packed_find(const struct packed *packed, const char *name, const struct member **out,
                       rpg_error *err);

/* Replaces out with a member's bytes. The unpacker starts zeroed, and the caller closes it; members
 * that are read by ascending position share one pass. */
rpg_status packed_read(const struct packed *packed, const struct member *member,
                       struct unpacker *unpacker, struct buffer *out, rpg_error *err);
