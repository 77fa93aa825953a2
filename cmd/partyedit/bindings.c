#include "bindings.h"

static const struct binding *find(struct app *app, const struct binding *keymap, int key)
{
    for (const struct binding *binding = keymap; binding->action; binding++)
        if (binding_has(binding, key) && app_applies(app, keymap, binding->action))
            return binding;
    return NULL;
}

const struct binding *binding_for(struct app *app, int key)
{
    const struct binding *own = find(app, app->view->ops->keymap, key);
    return own ? own : find(app, shell_keymap, key);
}

struct binding binding_in_effect(struct app *app, const struct binding *binding)
{
    struct binding left = *binding;
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(binding->keys); i++) {
        left.keys[i] = 0;
        if (binding->keys[i] && binding_for(app, binding->keys[i]) == binding)
            left.keys[count++] = binding->keys[i];
    }
    return left;
}

/* Slots has the first tab but the last key, since a lone file has no such view. */
int view_key(size_t index)
{
    return index == 0 ? K_F12 : K_F1 + (int)index - 1;
}
