/* The one shared file that names a game. */
#include "bugfables/family.h"
#include "rpgmaker/family.h"

const struct family *const families[] = { &rpgmaker_family, &bugfables_family, NULL };

const struct family *family_of_codec(const struct codec *codec)
{
    for (const struct family *const *family = families; *family; family++)
        for (const struct codec *const *own = (*family)->codecs; *own; own++)
            if (*own == codec)
                return *family;
    return NULL;
}
