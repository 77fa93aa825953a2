#pragma once

#include <rpgkit/doc.h>

/* Prints an answer's "pages", if it has any. */
void print_pages(const rpg_doc *answer);
