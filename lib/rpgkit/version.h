/* What a program, or a binding for another language, needs to know of the library itself. */
#ifndef RPGKIT_VERSION_H
#define RPGKIT_VERSION_H

#include <rpgkit/error.h>

RPG_BEGIN_DECLS

/* The version of the library that is running, such as "0.2.0". Do not free it. */
RPG_API const char *rpg_version(void);

/* Frees text or bytes that the library returned. It is the library's own free(), for callers that
 * have another C runtime or none. Documents and handles have functions of their own. Accepts NULL.
 */
RPG_API void rpg_free(void *memory);

RPG_END_DECLS

#endif
