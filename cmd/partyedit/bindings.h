/* What each key does now, for the main loop, the footer and the help to agree on. */
#pragma once

#include "app.h"

/* The binding that a key reaches, the view's before the shell's, or NULL. */
const struct binding *binding_for(struct app *app, int key);

/* A copy of a binding with only the keys that reach it. If none does, the first is 0. */
struct binding binding_in_effect(struct app *app, const struct binding *binding);

/* The function key of one of all_views, whichever others are available. */
int view_key(size_t index);
