/* Opening the saves that a command line names, each with its database. */
#pragma once

#include <rpgkit/save.h>

#include "cli.h"
#include "platform.h"
#include "rules.h"

struct opener {
    /* From the command line. */
    const char *data;
    const char *rules;
    struct cli_list limits;
    rpg_save_options options;
    /* The last database stays open, since the next save is likely to share it. */
    char *game_path;
    rpg_game *game;
    bool lacks_game; /* The last save needs one, and none was found. */
    bool offered_stock_rules;
    char *notes[16]; /* The notes that have been shown. */
};

/* Rows for a command's options. */
/* clang-format off */
#define OPTION_DATA(opener)                                                                        \
    { "data", 'd', "GAME", "the game's folder or archive (default: found near the save)",          \
      .value = &(opener).data }
#define OPTION_SLOT(options)                                                                       \
    { "slot", 0, "N", "which save of a Bug Fables Store file, from 0",                             \
      .number = &(options).slot, .given = &(options).has_slot }
#define OPTION_LIMIT(opener)                                                                       \
    { "limit", 0, "CAP=N", "set a cap by hand, such as items=999 or battle=5",            \
      .list = &(opener).limits }
/* clang-format on */

/* Free the save before opening one of another game, and before opener_close. */
rpg_status opener_open(struct opener *opener, const char *path, rpg_save **out, rpg_error *err);

/* The same for a game's new party, or that of its battle test. */
rpg_status opener_start(struct opener *opener, const char *game, bool battle_test, rpg_save **out,
                        rpg_error *err);

/* Shows each of a report's notes that has not been shown yet. */
void opener_show_notes(struct opener *opener, const rpg_doc *report);

void opener_close(struct opener *opener);

/* Calls visit for a file, or for each slot of a folder, and returns the worst status. */
enum exit_status for_each_save(const char *path,
                               enum exit_status (*visit)(const char *path, void *context),
                               void *context);

bool is_same_file(const char *a, const char *b);
bool is_folder(const char *path);
bool file_exists(const char *path);

static inline enum exit_status worse(enum exit_status a, enum exit_status b)
{
    return a > b ? a : b;
}
