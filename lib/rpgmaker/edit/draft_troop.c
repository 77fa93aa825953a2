/* A troop's members. */
#include "rpgmaker/db/commands.h"
#include "rpgmaker/edit/draft.h"
#include "rpgmaker/edit/ruby_value.h"
#include "schema/diff/match.h"

/* Where the editor's own layout puts a lone enemy, and how far apart a row of them stands. */
struct screen {
    int width;
    int ground;
    int spacing;
};

static const struct screen mv_screen = { .width = 816, .ground = 436, .spacing = 96 };
static const struct screen ace_screen = { .width = 544, .ground = 288, .spacing = 64 };

static rpg_status read_members(struct edit *edit, int troop, struct node **members)
{
    *members =
        ex_get(&edited_file(edit)->ex, draft_file_record(edited_file(edit), troop), "members");
    if (node_is(*members, JSON_ARRAY))
        return RPG_OK;
    return refuse(edit->err, "%s has no list of members", record_title(edited_file(edit), troop));
}

rpg_status draft_add_member(struct edit *edit)
{
    struct jsonex *ex = &edited_file(edit)->ex;
    struct node *members;
    int troop = edit->values[0].id;
    int enemy = edit->values[1].id;
    TRY(read_members(edit, troop, &members));
    size_t count = ex_length(ex, members);
    struct node *last = count > 0 ? ex_at(ex, members, count - 1) : NULL;
    struct screen screen = draft_is_ruby(edited_file(edit)) ? ace_screen : mv_screen;
    int x = last ? (ex_int(ex, last, "x") % screen.width + screen.spacing) % screen.width
                 : screen.width / 2;
    int y = last ? ex_int(ex, last, "y") : screen.ground;
    if (edit->words.count > 2) {
        x = edit->values[2].id;
        y = edit->values[3].id;
    }
    /* A copy of its neighbour has the file's layout. */
    struct node *member = tree_parse(&ex->tree, node_is(last, JSON_OBJECT)
                                                    ? json_source(tree_snapshot(&ex->tree, last))
                                                    : slice_of("{}"));
    ex_put_number(ex, member, "enemyId", enemy);
    ex_put_number(ex, member, "x", x);
    ex_put_number(ex, member, "y", y);
    ex_put_json(ex, member, "hidden", "false");
    ex_put_at(ex, members, count, member);
    const struct field *list =
        field_for_key(game_record_field(draft_game(edit), RPG_TROOPS), slice_of("members"));
    TRY(ruby_value_conform(edited_file(edit), member, list->element));
    const char *added = arena_printf(edit->arena, "enemy %d \"%s\" at (%d, %d)", enemy,
                                     rpg_game_name(draft_game(edit), RPG_ENEMIES, enemy), x, y);
    draft_note(edited_file(edit),
               (struct draft_change){ DRAFT_ADDED, troop, "member", .number = (int)count + 1,
                                      .after = added });
    return RPG_OK;
}

/* The place of the member that a command acts on or asks about, or -1. */
static int member_named_by(const struct command *command)
{
    enum { FIRST_ENEMY_CODE = 331, LAST_ENEMY_CODE = 337, FORCE_ACTION = 339, ENEMY_TP = 342 };
    enum { IF_ENEMY = 5, GAME_DATA = 3, ENEMY_DATA = 4 };
    int first = json_int(command_parameter(command, 0), -1);
    if ((command->code >= FIRST_ENEMY_CODE && command->code <= LAST_ENEMY_CODE) ||
        command->code == ENEMY_TP)
        return first;
    if ((command->code == FORCE_ACTION && first == 0) ||
        (command->code == CODE_IF && first == IF_ENEMY))
        return json_int(command_parameter(command, 1), -1);
    if (command->code == CODE_VARIABLES &&
        json_int(command_parameter(command, 3), 0) == GAME_DATA &&
        json_int(command_parameter(command, 4), 0) == ENEMY_DATA)
        return json_int(command_parameter(command, 5), -1);
    return -1;
}

/* The first page, from 1, that names a member at or after this place; 0 if none does. */
static int page_counting_on(struct json troop, int place)
{
    int number = 0;
    JSON_EACH (page, json_get(troop, "pages")) {
        struct json conditions = json_get(page, "conditions");
        number++;
        if (json_truthy(json_get(conditions, "enemyValid")) &&
            json_int(json_get(conditions, "enemyIndex"), -1) >= place)
            return number;
        COMMAND_EACH (command, json_get(page, "list"))
            if (member_named_by(&command) >= place)
                return number;
    }
    return 0;
}

rpg_status draft_remove_member(struct edit *edit)
{
    struct draft_file *file = edited_file(edit);
    struct node *members;
    int troop = edit->values[0].id;
    int place = edit->values[1].id;
    TRY(read_members(edit, troop, &members));
    size_t count = ex_length(&file->ex, members);
    if (place < 1 || (size_t)place > count)
        return refuse(file->err, "%s has %zu members", record_title(file, troop), count);
    int number = page_counting_on(game_entry(draft_game(edit), RPG_TROOPS, troop), place - 1);
    if (number > 0)
        return refuse(file->err,
                      "page %d of %s names this member or a later one by its place, and would "
                      "then mean another",
                      number, record_title(file, troop));
    int enemy = ex_int(&file->ex, ex_at(&file->ex, members, (size_t)place - 1), "enemyId");
    draft_note(file,
               (struct draft_change){ DRAFT_REMOVED, troop, "member", .number = place,
                                      .before = arena_printf(edit->arena, "enemy %d", enemy) });
    ex_remove_at(&file->ex, members, (size_t)place - 1);
    return RPG_OK;
}
