/* Note tags and plugin commands that a translation took for text. */
#pragma once

#include "rpgmaker/check/checker.h"

/* What is gathered from the base game. It is the walker's context. */
struct survey {
    struct walker walker;
    struct arena *arena;
    struct originals *originals;
    struct buffer text;
    /* Pairs of hashes: an argument, and its place. Only at the end is it known which are files. */
    struct originals arguments;
};

/* translation.c */
void originals_add(struct arena *arena, struct originals *originals, uint64_t hash);
void originals_sort(struct originals *originals);
bool is_original(const struct originals *originals, uint64_t hash);
/* Undoes what translators do to code: curly quotes, full-width forms and capitals. */
uint32_t untranslate(uint32_t point);

static inline void remember(struct survey *survey, uint64_t hash)
{
    originals_add(survey->arena, survey->originals, hash);
}

/* translated_tags.c */
void survey_file_name(struct survey *survey, struct slice path);
void survey_note(struct walker *walker, const struct field *field, struct json at);
void survey_commands(struct walker *walker, const struct command_list *list);
void survey_finish(struct survey *survey);
void check_note(struct walker *walker, const struct field *field, struct json at);
void check_commands(struct walker *walker, const struct command_list *list);
