#include <dlfcn.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "os/libarchive.h"

#define SONAME "libarchive.so.13"
_Static_assert(ARCHIVE_VERSION_NUMBER / 1000000 == 3, "the soname is that of libarchive 3");

#define PLACE(name) { #name, offsetof(struct libarchive, name) },

rpg_status libarchive_load(struct libarchive *lib, rpg_error *err)
{
    static const struct {
        const char *name;
        size_t offset;
    } functions[] = { LIBARCHIVE_FUNCTIONS(PLACE) };
    void *handle = dlopen(SONAME, RTLD_LAZY | RTLD_NODELETE);
    bool is_whole = handle != NULL;
    for (size_t i = 0; is_whole && i < COUNT_OF(functions); i++) {
        void *function = dlsym(handle, functions[i].name);
        memcpy((char *)lib + functions[i].offset, &function, sizeof function);
        is_whole = function != NULL;
    }
    rpg_status status =
        is_whole ? RPG_OK : fail(err, RPG_ERR_IO, "cannot load libarchive: %s", dlerror());
    if (handle)
        dlclose(handle);
    return status;
}
