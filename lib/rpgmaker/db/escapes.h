/* The escapes in a message that name something: \V[n] and \N[n], in either letter case. */
#ifndef RPG_RPGMAKER_DB_ESCAPES_H
#define RPG_RPGMAKER_DB_ESCAPES_H

#include "rpgmaker/db/script.h"

/* Of nested escapes, such as \N[\V[3]], only the innermost has a known target. */
void escapes_scan(struct json message, mention_fn *found, void *context);

#endif
