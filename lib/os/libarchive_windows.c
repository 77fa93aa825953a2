#include "os/libarchive.h"

#define LINKED(name) .name = (name),

/* It is linked into the DLL. */
rpg_status libarchive_load(struct libarchive *lib, rpg_error *err)
{
    (void)err;
    *lib = (struct libarchive){ LIBARCHIVE_FUNCTIONS(LINKED) };
    return RPG_OK;
}
