/* Asking the user. Each call keeps drawing the view until it has its answer. */
#pragma once

#include <rpgkit/doc.h>
#include <stdbool.h>
#include <stddef.h>

struct app;

/* Earlier answers, oldest first. A zeroed one is empty. */
struct history {
    char **lines;
    size_t count;
};

void history_free(struct history *history);

/* Only the label is needed. */
struct prompt {
    const char *label;
    const char *initial; /* The first character typed replaces it, and an editing key keeps it. */
    bool is_begun;       /* The user typed the initial text, so typing adds to it. */
    const char *hint;
    bool takes_lines; /* Pasted line ends are kept. Otherwise they become spaces. */
    struct history *history;
    void (*changed)(struct app *app, const char *text);
    /* For Tab: what rpg_edit_complete gives for the text before the cursor, or NULL. */
    rpg_doc *(*complete)(struct app *app, const char *text);
};

/* Reads a line. Free it with free(). NULL if the user cancels. */
char *prompt_ask(struct app *app, const struct prompt *prompt);

struct choice {
    int key;
    const char *hint;
};

/* The key of one of the choices, which end with a zeroed one, or 0 if the user cancels. */
int dialog_ask(struct app *app, const char *title, const char *question,
               const struct choice *choices);

bool dialog_confirm(struct app *app, const char *title, const char *question);
