/* Going through an archive's members in order, in memory. */
#pragma once

#include "os/libarchive.h"
#include "os/os.h"

/* Zeroed, it is closed. */
struct unpacker {
    struct asar *asar; /* Either this, or the next, or the four after that. */
    struct rgssad *rgssad;
    struct libarchive lib;
    struct archive *archive;
    struct archive_entry *entry;
    struct os_locale *utf8;
    size_t size;       /* Of the current member. */
    size_t passed;     /* How many members have been reached. */
    int64_t allowance; /* How many more bytes the archive may expand to. */
};

/* The strings last until the next call. */
struct unpacked {
    const char *name; /* As stored; NULL after the last member. */
    bool is_file;     /* Or a link. */
    const char *hard_link;
    const char *symbolic_link;
    int64_t size;
};

/* Reads zip, 7z, tar, asar and RGSSAD. The path is borrowed. Close it even if this fails. Failures
 * of these calls have no place yet. */
rpg_status unpack_open(struct unpacker *unpacker, const char *path, rpg_error *err);
void unpack_close(struct unpacker *unpacker);

/* RPG_ERR_LIMIT, before anything is expanded, at a member that makes the archive absurdly large. */
rpg_status unpack_next(struct unpacker *unpacker, struct unpacked *member, rpg_error *err);

/* Replaces out with the current member's bytes. RPG_ERR_LIMIT if there are more than limit. */
rpg_status unpack_read(struct unpacker *unpacker, size_t limit, struct buffer *out, rpg_error *err);

/* The same four for an asar. *out stays NULL if the file is of another kind. The member starts
 * zeroed, and the buffer empty. */
rpg_status asar_open(const char *path, int64_t size, struct asar **out, rpg_error *err);
void asar_free(struct asar *asar);
rpg_status asar_next(struct asar *asar, struct unpacked *member, rpg_error *err);
rpg_status asar_read(struct asar *asar, struct buffer *out, rpg_error *err);

/* And for an RGSSAD archive. */
rpg_status rgssad_open(const char *path, int64_t size, struct rgssad **out, rpg_error *err);
void rgssad_free(struct rgssad *archive);
rpg_status rgssad_next(struct rgssad *archive, struct unpacked *member, rpg_error *err);
rpg_status rgssad_read(struct rgssad *archive, struct buffer *out, rpg_error *err);
