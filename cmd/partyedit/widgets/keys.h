/* Keys, and the named actions that they stand for. */
#pragma once

#include <stdbool.h>

#include "common/print.h"

#define CONTROL(letter) ((letter) - 'A' + 1)

/* A key is a Unicode code point, or one of these. */
enum key {
    K_TAB = '\t',
    K_ENTER = '\r',
    K_ESCAPE = 0x1B,
    K_BACKSPACE = 0x7F,
    K_UP = 0x110000,
    K_DOWN,
    K_LEFT,
    K_RIGHT,
    K_PAGE_UP,
    K_PAGE_DOWN,
    K_HOME,
    K_END,
    K_DELETE,
    K_BACK_TAB,
    K_F1, /* The next eleven follow. */
    K_F12 = K_F1 + 11,
    K_CLICK, /* On nothing that stands for a key. */
    K_WHEEL_UP,
    K_WHEEL_DOWN,
    K_PASTE,  /* Its text is never taken for keys. */
    K_REDRAW, /* Nothing was typed, but the screen may have changed. */
    K_GONE,   /* A signal or a hang-up ends the program. Every later read gives this too. */
};

enum action {
    ACT_NONE,
    ACT_UP,
    ACT_DOWN,
    ACT_PAGE_UP,
    ACT_PAGE_DOWN,
    ACT_FIRST,
    ACT_LAST,
    ACT_FILTER,
    ACT_BACK,
    ACT_NEXT_VIEW,
    ACT_PREVIOUS_VIEW,
    ACT_JUMP,
    ACT_COMMAND,
    ACT_UNDO,
    ACT_REDO,
    ACT_SAVE,
    ACT_BACKUPS,
    ACT_HELP,
    ACT_QUIT,
    ACT_VIEW, /* A view numbers its own actions from here. */
};

/* A keymap is an array of these that ends with a zeroed one. */
struct binding {
    int keys[3];
    int action;
    const char *hint; /* A word for the footer, or NULL to stay out of it. */
    const char *help;
    bool digits; /* Any digit is a key for it too. */
    bool pinned; /* The footer drops other hints to make room for it. */
};

/* The keys of every view. A view's own come first. */
extern const struct binding shell_keymap[];

bool binding_has(const struct binding *binding, int key);
bool key_is_digit(int key);
bool key_is_text(int key);

/* "Enter", "Ctrl-R", "q". */
struct label key_label(int key);

/* All of a binding's keys, with spaces between. */
struct label binding_label(const struct binding *binding);
