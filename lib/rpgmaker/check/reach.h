/* What a playthrough may come to. It errs towards yes: see reach.c. */
#pragma once

#include "rpgmaker/check/checker.h"

/* The kinds of thing that can be reached are the tables that have a file, and these. */
enum {
    REACHED_MAP_BATTLE = TABLE_FILE_COUNT, /* A battle on the map with this id. */
    REACHED_EVENT_BATTLE,                  /* A battle in the common event with this id. */
    REACHED_LEVEL_UP,                      /* Its id is 0. */
    REACHED_DEATH,                         /* Its id is 0. */
    REACHED_BATTLE_ANYWHERE,               /* Its id is 0. */
    REACHED_PLAY,                          /* Its id is 0. */
    REACHED_TABLE,                         /* Any record of the table with this id. */
    REACHED_NAME,                          /* Whichever records have a name. */
    REACHED_ASSET, /* A missing file that a common event or a troop names: see reach_word. */
    REACHED_KINDS,
};

struct reach;

/* It lives in the checker's arena, and is NULL when that runs out. */
struct reach *reach_start(struct checker *checker);

/* Reads as many files as it takes to tell. */
bool reach_includes(struct reach *reach, int kind, int id);

/* The id of a text. Different texts may share one. */
int reach_word(struct slice text);

/* assets.c: whether the file that a field names is absent, as far as can be told. */
bool asset_is_missing(struct checker *checker, const struct field *field, struct json at);

/* grade.c: the context of grade_excuse. The reach is worked out when it is first needed. */
struct grader {
    struct checker *checker;
    struct reach *reach;
    bool has_read_plugins;
    bool skips_load_errors;
};

/* For struct findings: why no player can meet an error, or NULL. */
const char *grade_excuse(void *grader, const struct kept_finding *error);

/* game.c: rpg_check_game without excuses. What an edit breaks may come into play with the next. */
rpg_status check_game_strictly(rpg_game *game, const rpg_check_options *options, rpg_doc **out,
                               rpg_error *err);
