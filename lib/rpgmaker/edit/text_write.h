/* Putting another text in the place of a passage. */
#pragma once

#include "rpgmaker/db/passages.h"
#include "schema/draft/draft.h"

/* The passage must come from the text that the file was opened with. Notes the change. */
void passage_write(struct draft_file *file, const struct passage *passage, const char *text);
