/* How a call fails. Bad game data that could still be read is a finding, not an error. */
#ifndef RPGKIT_ERROR_H
#define RPGKIT_ERROR_H

#if !defined(_WIN32)
#define RPG_API __attribute__((visibility("default")))
#elif defined(RPG_BUILDING_DLL)
#define RPG_API __declspec(dllexport)
#else
#define RPG_API
#endif

/* Ends each struct that may gain members. They take its place, so the size never changes. Leave it
 * zero. */
#define RPG_RESERVED void *reserved[4] /* NOLINT(bugprone-macro-parentheses): a declaration. */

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

/* Why a call was refused, or what it lacked, where the caller can do something about it. A message
 * gives the cause, and this the way out. Append only. */
typedef enum {
    RPG_REFUSAL_NONE,        /* There is no way out that has a name. */
    RPG_REFUSAL_NEEDS_FORCE, /* A lock, a rule or a doubt that force overrides. */
    RPG_REFUSAL_NEEDS_GAME,  /* The game's database is needed, and was not given. */
    RPG_REFUSAL_NEEDS_SLOT,  /* The file holds several saves, and none was chosen. */
    /* A cap, which force lifts and rpg_save_limit sets. */
    RPG_REFUSAL_GOLD_CAP,
    RPG_REFUSAL_ITEM_CAP,
    RPG_REFUSAL_WEAPON_CAP,
    RPG_REFUSAL_ARMOR_CAP,
    RPG_REFUSAL_LEVEL_CAP,
    RPG_REFUSAL_TP_CAP,
    RPG_REFUSAL_NEEDS_STOCK_RULES, /* The game's scripts failed: see rpg_game_use_rules. */
} rpg_refusal;

/* The caller allocates this, so its size is part of the ABI. Every call accepts NULL for it.
 * Both strings may hold text from a game: see rpg_text_printable. */
typedef struct {
    rpg_status code;
    char where[512]; /* The file or the edit at fault; may be empty. */
    char message[764];
    rpg_refusal refusal;
} rpg_error;

#endif
