#include "keys.h"

const struct binding shell_keymap[] = {
    { { K_UP, 'k' }, ACT_UP, NULL, .help = "Move up" },
    { { K_DOWN, 'j' }, ACT_DOWN, NULL, .help = "Move down" },
    { { K_PAGE_UP, CONTROL('B') }, ACT_PAGE_UP, NULL, .help = "Move up a page" },
    { { K_PAGE_DOWN, CONTROL('F') }, ACT_PAGE_DOWN, NULL, .help = "Move down a page" },
    { { K_HOME }, ACT_FIRST, NULL, .help = "Go to the first row" },
    { { K_END, 'G' }, ACT_LAST, NULL, .help = "Go to the last row" },
    { { K_TAB }, ACT_NEXT_VIEW, NULL, .help = "Show the next view" },
    { { K_BACK_TAB }, ACT_PREVIOUS_VIEW, NULL, .help = "Show the previous view" },
    { { K_F1 }, ACT_JUMP, NULL, .help = "Show Party, the view after it, and so on; F12 is Slots" },
    { { K_ESCAPE }, ACT_BACK, "unfilter", .help = "Clear the filter" },
    { { '/' }, ACT_FILTER, "filter", .help = "Filter by name or id" },
    { { ':' }, ACT_COMMAND, "edit", .help = "Type any edit" },
    { { 'u' }, ACT_UNDO, "undo", .help = "Undo", .pinned = true },
    { { CONTROL('R') }, ACT_REDO, NULL, .help = "Redo" },
    { { 's', CONTROL('S') }, ACT_SAVE, "save", .help = "Save", .pinned = true },
    { { 'B' }, ACT_BACKUPS, NULL, .help = "Browse and restore backups" },
    { { '?' }, ACT_HELP, "help", .help = "Show this", .pinned = true },
    { { 'q', CONTROL('C') },
      ACT_QUIT,
      "quit",
      .help = "Quit, asking first if there are unsaved changes",
      .pinned = true },
    { .action = ACT_NONE },
};

bool key_is_digit(int key)
{
    return key >= '0' && key <= '9';
}

bool key_is_text(int key)
{
    return key >= ' ' && key != K_BACKSPACE && key < K_UP;
}

bool binding_has(const struct binding *binding, int key)
{
    if (key > K_F1 && key <= K_F12)
        key = K_F1;
    for (size_t i = 0; i < COUNT_OF(binding->keys) && binding->keys[i]; i++)
        if (binding->keys[i] == key)
            return true;
    return binding->digits && key_is_digit(key);
}

struct label key_label(int key)
{
    static const struct {
        int key;
        struct label name;
    } named[] = {
        { K_TAB, { "Tab" } },      { K_ENTER, { "Enter" } },
        { K_ESCAPE, { "Esc" } },   { K_BACKSPACE, { "Backspace" } },
        { K_UP, { "Up" } },        { K_DOWN, { "Down" } },
        { K_LEFT, { "Left" } },    { K_RIGHT, { "Right" } },
        { K_PAGE_UP, { "PgUp" } }, { K_PAGE_DOWN, { "PgDn" } },
        { K_HOME, { "Home" } },    { K_END, { "End" } },
        { K_DELETE, { "Del" } },   { K_BACK_TAB, { "Shift-Tab" } },
        { ' ', { "Space" } },      { K_F1, { "F1-F12" } },
    };
    for (size_t i = 0; i < COUNT_OF(named); i++)
        if (named[i].key == key)
            return named[i].name;
    return key < ' ' ? label_format("Ctrl-%c", key - 1 + 'A') : label_format("%c", key);
}

struct label binding_label(const struct binding *binding)
{
    struct label name = { "" };
    for (size_t i = 0; i < COUNT_OF(binding->keys) && binding->keys[i]; i++)
        text_append(name.text, sizeof name.text, "%s ", key_label(binding->keys[i]).text);
    if (binding->digits)
        text_append(name.text, sizeof name.text, "0-9");
    return name;
}
