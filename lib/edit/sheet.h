/* How a value is spelt in a spreadsheet's cell. */
#ifndef RPG_EDIT_SHEET_H
#define RPG_EDIT_SHEET_H

#include "json/value.h"

/* Whether a spreadsheet would take a text for a formula, a number, a date or a truth value. Such a
 * text gets an apostrophe in front, and so does one that would then be mistaken for that. */
bool sheet_needs_guard(const char *text);

/* Replaces out with a cell's content, before any quoting. */
void sheet_spell(struct json value, struct buffer *out);

#endif
