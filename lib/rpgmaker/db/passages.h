/* The texts that a player reads. They are listed by name, so a file name, script, label, note or
 * plugin command is never among them. */
#pragma once

#include "rpgmaker/db/commands.h"
#include "schema/walk.h"

enum passage_kind {
    PASSAGE_LINE,      /* A name or a term. */
    PASSAGE_PARAGRAPH, /* One string that may hold line breaks. */
    PASSAGE_FORMAT,    /* One in which String.format fills in %1. */
    PASSAGE_MESSAGE,   /* The lines that follow a command. */
    PASSAGE_CHOICE,
    PASSAGE_NAME_TEST, /* No player reads it, but a condition compares an actor's name with it. */
};

/* It lasts only for the visit. */
struct passage {
    enum passage_kind kind;
    /* As Map001/event3/page1/message2. Commands are counted by kind, so an id stays the same when
     * an earlier message gains a line. */
    const char *id;
    const char *where;
    const char *text;
    struct json at;         /* The string. Absent for a message. */
    struct command command; /* That it belongs to, if any. */
    int choice;             /* From 0. */
    int actor;              /* Whose name it is or is compared with, or 0. */
};

typedef rpg_status passage_visitor(void *context, const struct passage *passage);

/* Visits the passages of a data file that are not blank, until a visit fails. */
rpg_status passages_visit(rpg_game *game, const char *file, struct json root,
                          passage_visitor *visit, void *context, rpg_error *err);

/* The same for every file, read in turn. *file is set to the name of each, which lasts as long as
 * the arena. */
rpg_status passages_visit_game(rpg_game *game, struct arena *arena, const char **file,
                               passage_visitor *visit, void *context, rpg_error *err);

/* The line that follows a message's head or one of its lines. Absent after the last. */
struct command message_next_line(const struct command *head, const struct command *after);
