#include "keys.h"

#include "text.h"

const struct binding shell_keymap[] = {
    { .keys = { K_UP, 'k' }, .action = ACT_UP, .help = "Move up" },
    { .keys = { K_DOWN, 'j' }, .action = ACT_DOWN, .help = "Move down" },
    { .keys = { K_PAGE_UP, CONTROL('B') }, .action = ACT_PAGE_UP, .help = "Move up a page" },
    { .keys = { K_PAGE_DOWN, CONTROL('F') }, .action = ACT_PAGE_DOWN, .help = "Move down a page" },
    { .keys = { K_HOME }, .action = ACT_FIRST, .help = "Go to the first row" },
    { .keys = { K_END, 'G' }, .action = ACT_LAST, .help = "Go to the last row" },
    { .keys = { K_TAB }, .action = ACT_NEXT_VIEW, .help = "Show the next view" },
    { .keys = { K_BACK_TAB }, .action = ACT_PREVIOUS_VIEW, .help = "Show the previous view" },
    { .keys = { K_F1 }, .action = ACT_JUMP, .help = "Show the first view, the second, and so on" },
    { .keys = { K_ESCAPE }, .action = ACT_BACK, .hint = "unfilter", .help = "Clear the filter" },
    { .keys = { '/' }, .action = ACT_FILTER, .hint = "filter", .help = "Filter by name or id" },
    { .keys = { ':' }, .action = ACT_COMMAND, .hint = "edit", .help = "Type any edit" },
    { .keys = { 'u' }, .action = ACT_UNDO, .hint = "undo", .help = "Undo", .pinned = true },
    { .keys = { CONTROL('R') }, .action = ACT_REDO, .help = "Redo" },
    { .keys = { 's', CONTROL('S') },
      .action = ACT_SAVE,
      .hint = "save",
      .help = "Save",
      .pinned = true },
    { .keys = { '?' }, .action = ACT_HELP, .hint = "help", .help = "Show this", .pinned = true },
    { .keys = { 'q', CONTROL('C') },
      .action = ACT_QUIT,
      .hint = "quit",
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
    for (size_t i = 0; i < COUNT_OF(binding->keys) && binding->keys[i]; i++) {
        if (binding->keys[i] == key)
            return true;
    }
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
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        if (named[i].key == key)
            return named[i].name;
    }
    struct label name;
    if (key < ' ')
        snprintf(name.text, sizeof name.text, "Ctrl-%c", key - 1 + 'A');
    else
        snprintf(name.text, sizeof name.text, "%c", key);
    return name;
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
