/* How a call fails. Bad game data that could still be read is a finding, not an error. */
#ifndef RPGKIT_ERROR_H
#define RPGKIT_ERROR_H

#define RPG_API __attribute__((visibility("default")))

/* clang-format off */
#ifdef __cplusplus
#define RPG_BEGIN_DECLS extern "C" {
#define RPG_END_DECLS }
#else
#define RPG_BEGIN_DECLS
#define RPG_END_DECLS
#endif
/* clang-format on */

/* Append only. */
typedef enum {
    RPG_OK,
    RPG_ERR_NOMEM,
    RPG_ERR_IO,
    RPG_ERR_NOT_FOUND, /* No such file, record or value. */
    RPG_ERR_FORMAT,    /* The input is damaged, or is something else. */
    RPG_ERR_LIMIT,     /* The input is too large or too deeply nested. */
    RPG_ERR_USAGE,     /* An argument makes no sense. */
    RPG_ERR_REFUSED,   /* The game would not allow this, or it would lose something. */
    RPG_ERR_CHANGED,   /* Someone else wrote the file since it was read. */
} rpg_status;

/* The caller allocates this, so its size is part of the ABI. Every call accepts NULL for it.
 * Both strings may hold text from a game: see rpg_text_printable. */
typedef struct {
    rpg_status code;
    char where[512]; /* The file or the edit at fault; may be empty. */
    char message[768];
} rpg_error;

#endif
