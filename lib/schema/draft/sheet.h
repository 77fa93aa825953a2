/* How a value is spelt in a spreadsheet's cell. */
#ifndef RPG_SCHEMA_DRAFT_SHEET_H
#define RPG_SCHEMA_DRAFT_SHEET_H

#include "json/value.h"

/* Replaces out with a cell's content, before any quoting. */
void sheet_spell(struct json value, struct buffer *out);

/* The text that a cell's content stands for. Never NULL. */
const char *sheet_text(const char *cell, struct arena *arena);

#endif
