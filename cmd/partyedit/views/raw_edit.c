/* Prompts draw, which may load the rows again, so each pointer is copied before asking. */
#include "raw_tree.h"

#include <rpgkit/edit.h>
#include <rpgkit/text.h>
#include <stdlib.h>
#include <string.h>

bool raw_set(struct app *app, const char *pointer, const char *value)
{
    const char *words[] = { value ? "set" : "unset", pointer, value };
    char *script = cli_need(rpg_edit_join(words, value ? 3 : 2));
    bool applied = app_edit(app, "%s", script);
    free(script);
    return applied;
}

/* After a refusal it asks again, so that what was typed is not lost. */
static bool ask_and_set(struct app *app, const char *pointer, const char *initial)
{
    struct prompt prompt = {
        .label = "Value: ",
        .initial = initial,
        .hint = "JSON: 5, true, \"text\", [] or {}",
    };
    char *value = prompt_ask(app, &prompt);
    while (value && *value && !raw_set(app, pointer, value)) {
        prompt.initial = value;
        char *again = prompt_ask(app, &prompt);
        free(value);
        value = again;
    }
    bool applied = value && *value;
    free(value);
    return applied;
}

void raw_edit_value(struct view *view, const struct raw_row *row)
{
    char *pointer = cli_need(strdup(raw_pointer(row)));
    char *json = NULL;
    rpg_error err;
    if (rpg_save_get(view->app->save, pointer, &json, &err) != RPG_OK)
        app_say(view->app, INK_BAD, "%s", err.message);
    /* The prompt would hand back its stand-ins for what it cannot show. */
    char *shown = cli_need(rpg_text_printable(json ? json : ""));
    bool is_intact = !json || strcmp(shown, json) == 0;
    if (!is_intact)
        app_say(view->app, INK_ACCENT, "This text has control characters, so type it afresh.");
    ask_and_set(view->app, pointer, is_intact ? json : NULL);
    free(shown);
    free(json);
    free(pointer);
}

static char *pointer_to_key(const char *holder, const char *key)
{
    char *pointer = cli_need(malloc(strlen(holder) + 2 * strlen(key) + 2));
    char *end = stpcpy(stpcpy(pointer, holder), "/");
    for (; *key; key++) {
        if (*key == '~' || *key == '/')
            end = stpcpy(end, *key == '~' ? "~0" : "~1");
        else
            *end++ = *key;
    }
    *end = '\0';
    return pointer;
}

/* Whether something is there, without printing all that is under it. */
static bool exists(rpg_save *save, const char *pointer)
{
    char *holder = cli_need(strndup(pointer, (size_t)(strrchr(pointer, '/') - pointer)));
    rpg_doc *members = NULL;
    bool found = false;
    if (rpg_report_members(save, holder, &members, NULL) == RPG_OK)
        RPG_DOC_EACH (member, members)
            found |= strcmp(rpg_doc_text(member, "pointer"), pointer) == 0;
    rpg_doc_free(members);
    free(holder);
    return found;
}

static void show(struct view *view, const char *pointer)
{
    struct raw_tree *tree = view->state;
    list_filter(&tree->list, "");
    raw_tree_reveal(tree, pointer);
    view->stale = true;
}

/* NULL if the user cancels. */
static char *ask_new_pointer(struct app *app, const struct raw_row *holder)
{
    if (holder && strcmp(rpg_doc_text(holder->member, "type"), "array") == 0)
        return pointer_to_key(raw_pointer(holder), rpg_doc_text(holder->member, "count"));
    char *place = cli_need(strdup(raw_pointer(holder)));
    char *hint = text_format("in %s", holder ? place : "the top level");
    char *key = prompt_ask(app, &(struct prompt){ .label = "New key: ", .hint = hint });
    char *pointer = key && *key ? pointer_to_key(place, key) : NULL;
    free(key);
    free(hint);
    free(place);
    return pointer;
}

void raw_add_member(struct view *view, const struct raw_row *holder)
{
    char *pointer = ask_new_pointer(view->app, holder);
    if (!pointer)
        return;
    if (exists(view->app->save, pointer)) {
        app_say(view->app, INK_BAD, "%s is there already.", pointer);
        show(view, pointer);
    } else {
        app_say(view->app, INK_PLAIN, "Adding %s", pointer);
        if (ask_and_set(view->app, pointer, NULL))
            show(view, pointer);
        else
            app_say(view->app, INK_PLAIN, "Nothing was added.");
    }
    free(pointer);
}

void raw_go_to(struct view *view)
{
    struct prompt prompt = { .label = "Go to: ", .hint = "a pointer, such as /party/_gold" };
    char *typed = prompt_ask(view->app, &prompt);
    if (typed && *typed) {
        char *pointer = text_format("%s%s", *typed == '/' ? "" : "/", typed);
        if (exists(view->app->save, pointer))
            show(view, pointer);
        else
            app_say(view->app, INK_BAD, "There is nothing at %s", pointer);
        free(pointer);
    }
    free(typed);
}
