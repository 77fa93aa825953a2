/* What a reader should know about the figures in a report. */
#ifndef RPG_REPORT_NOTES_H
#define RPG_REPORT_NOTES_H

#include "base/doc.h"
#include "save/model.h"

/* Adds sentences to an array. Call it last, when every table that was needed has been read. */
void report_notes(struct model *model, struct doc notes);

#endif
