/* What fuzzing starts from: the samples, and scripts that use every verb. */
#pragma once

#include "base/buffer.h"

extern const char rpg_maker_edits[];
extern const char bug_fables_edits[];
extern const char database_edits[];
extern const char item_sheet[];
extern const char text_sheet[];

/* Adds a numbered seed to an empty buffer. False once there are no more. */
typedef bool seed_fn(size_t number, struct buffer *out);

seed_fn seed_json, seed_lzstring, seed_rpg_maker, seed_bug_fables, seed_edits, seed_script,
    seed_draft, seed_patch, seed_ace;
/* A data file's name on a line of its own, and then the file. */
seed_fn seed_game_file;
/* A script for fake_host.h. */
seed_fn seed_answers;

/* Adds some lines of one of those scripts to an empty buffer. False if it has none there. */
bool add_lines(const char *script, size_t first, size_t count, struct buffer *out);

/* Adds a file of samples/. */
void add_sample(const char *name, struct buffer *out);
