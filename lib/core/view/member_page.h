/* The rows of a member's sheet, which the families share the shape of. */
#ifndef RPG_CORE_VIEW_MEMBER_PAGE_H
#define RPG_CORE_VIEW_MEMBER_PAGE_H

#include "base/doc.h"

/* A row to which the caller adds "edit", and "most" or "bonus" if it has them. */
static inline struct doc sheet_amount(struct doc rows, const char *name, double value)
{
    struct doc row = doc_object(rows, NULL);
    doc_text(row, "name", name);
    doc_text(row, "takes", "amount");
    doc_number(row, "value", value);
    return row;
}

#endif
