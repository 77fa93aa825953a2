/* Saves of the sample game for tests. What these return lasts as long as the test. */
#pragma once

#include <rpgkit/edit.h>
#include <rpgkit/report.h>

#include "support.h"

/* A writable copy of a save in samples/, with data/ beside it. */
const char *sample_copy(const char *name);

/* With the database that is found from its place, if there is one. */
rpg_save *open_save(const char *path);
rpg_save *open_sample(const char *name);
/* The same, but the database, which is MZ's, becomes MV's for an MV save. */
rpg_save *open_in_own_engine(const char *name);
/* A copy of save1.json with the first occurrence of some text replaced. */
rpg_save *open_altered(const char *old_text, const char *new_text);
/* Gives the scratch game the scripts of tests/engine, as "mz" or "mv". Spaces separate the names of
 * the plugins that are on. */
void install_engine(const char *dialect, const char *plugins);
/* A plugin of the test's own, for install_engine to turn on. */
void write_plugin(const char *name, const char *source);
/* A sample save in a game that has those scripts, in the save's dialect. */
rpg_save *open_with_plugins(const char *name, const char *plugins);
void close_saves(void);

void apply(rpg_save *save, const char *script);
void apply_forced(rpg_save *save, const char *script);
/* The script must be refused with these words in the reason, and change nothing. */
void assert_refused(rpg_save *save, const char *script, const char *reason);

/* The whole text that a write would encode. */
const char *text_of(rpg_save *save);
/* Compact JSON at a pointer, or "absent". */
const char *raw_at(rpg_save *save, const char *pointer);
/* Compact JSON at a path of the save's report. */
const char *shown_at(rpg_save *save, const char *path);

/* Frees this with the saves. */
const char *keep_text(char *text);

#define assert_raw(save, pointer, json) ck_assert_str_eq(raw_at(save, pointer), json)
#define assert_shown(save, path, json) ck_assert_str_eq(shown_at(save, path), json)
