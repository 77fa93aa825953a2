#include "rpgmaker/edit/text_write.h"

#include "schema/diff/match.h"

enum { LONGEST_SHOWN = 70 };

static void put_string(struct jsonex *ex, struct json old, const char *text)
{
    struct node *node = tree_reach(&ex->tree, old);
    if (node && node->parent)
        tree_replace(&ex->tree, node->parent, tree_place(node), tree_string(&ex->tree, text));
}

static void put_line(struct jsonex *ex, struct node *command, const char *text)
{
    ex_put_text(ex, ex_get(ex, command, "parameters"), "0", text);
}

/* The message stays one command however long it is, since Window_Message starts a new page when
 * one is full. A new line is a copy of the last, and so is laid out like it. */
static void put_message(struct draft_file *file, const struct command *head, const char *text)
{
    struct tree *tree = &file->ex.tree;
    struct node *first = tree_reach(tree, head->value);
    if (!first || !first->parent)
        return;
    struct node *list = first->parent;
    size_t place = tree_place(first) + 1;
    struct command line = message_next_line(head, head);
    struct json last = line.value;
    for (bool more = true; more; place++) {
        size_t size = strcspn(text, "\n");
        const char *words = arena_text(&file->arena, (struct slice){ text, size });
        if (line.info) {
            last = line.value;
            line = message_next_line(head, &line);
        } else {
            tree_insert(tree, list, place, NULL, tree_parse(tree, json_source(last)));
        }
        put_line(&file->ex, tree_at(tree, list, place), words ? words : "");
        more = text[size] != '\0';
        text += size + more;
    }
    for (; line.info; line = message_next_line(head, &line))
        tree_remove(tree, list, place);
}

/* The editor shows the copy of a choice that its When holds. */
static void put_branch(struct jsonex *ex, const struct passage *passage, const char *text)
{
    const struct command *head = &passage->command;
    for (struct json at = json_next(head->value); json_exists(at); at = json_next(at)) {
        struct command next = command_read(at, 0);
        if (next.indent > head->indent)
            continue;
        if (next.code != CODE_WHEN && next.code != CODE_WHEN_CANCEL)
            return;
        if (next.code == CODE_WHEN && json_int(command_parameter(&next, 0), -1) == passage->choice)
            put_string(ex, command_parameter(&next, 1), text);
    }
}

static const char *shown(struct draft_file *file, const char *text)
{
    struct buffer json = { 0 };
    print_briefly(&json, node_json(tree_string(&file->ex.tree, text)), LONGEST_SHOWN);
    text = arena_take(&file->arena, &json);
    return text ? text : "";
}

void passage_write(struct draft_file *file, const struct passage *passage, const char *text)
{
    if (passage->kind == PASSAGE_MESSAGE)
        put_message(file, &passage->command, text);
    else
        put_string(&file->ex, passage->at, text);
    if (passage->kind == PASSAGE_CHOICE)
        put_branch(&file->ex, passage, text);
    draft_say(file->draft, "%s: %s -> %s", passage->where, shown(file, passage->text),
              shown(file, text));
}
