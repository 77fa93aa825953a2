/* Electron's archive: a JSON index of folders and files, and then the files' bytes. */
#ifndef RPG_IO_ASAR_H
#define RPG_IO_ASAR_H

#include "io/unpack.h"

/* *out stays NULL if the file is of another kind. Free it even if this fails. */
rpg_status asar_open(const char *path, int64_t size, struct asar **out, rpg_error *err);
void asar_free(struct asar *asar);

/* Fills a zeroed member with the next file or link, if there is one. */
rpg_status asar_next(struct asar *asar, struct unpacked *member, rpg_error *err);

/* Adds the current file's bytes to an empty buffer. */
rpg_status asar_read(struct asar *asar, struct buffer *out, rpg_error *err);

#endif
