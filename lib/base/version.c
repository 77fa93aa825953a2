#include <rpgkit/version.h>
#include <stdlib.h>

const char *rpg_version(void)
{
    return PACKAGE_VERSION;
}

void rpg_free(void *memory)
{
    free(memory);
}
