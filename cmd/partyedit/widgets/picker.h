/* A list that takes the view's place until the user picks a row or leaves. */
#pragma once

#include "list.h"

struct app;

/* The member of the array that was picked, or NULL. verb says what Enter does, and the cursor then
 * starts on the last row. Without one, the list is only to read. */
const rpg_doc *picker_ask(struct app *app, const char *title, const rpg_doc *array,
                          const struct list_look *look, const char *verb);
