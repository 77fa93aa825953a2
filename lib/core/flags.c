/* A save's switches and variables, for a caller that lists them all. */
#include <stdio.h>

#include "core/save.h"

static const char *list_pointer(const rpg_save *save, rpg_table table)
{
    if (table == RPG_SWITCHES)
        return save->family->switches;
    return table == RPG_VARIABLES ? save->family->variables : NULL;
}

size_t rpg_save_flags(rpg_save *save, rpg_table table, rpg_flag *flags, size_t capacity)
{
    const char *pointer = list_pointer(save, table);
    if (!pointer)
        return 0;
    struct node *list = ex_find(&save->ex, pointer);
    size_t stored = ex_length(&save->ex, list);
    size_t named = (size_t)rpg_game_count(save->game, table);
    size_t count = 0;
    for (size_t id = save->family->first_flag; id < stored || id < named; id++, count++)
        if (count < capacity)
            flags[count] = (rpg_flag){
                .id = (int)id,
                .is_set = json_truthy(node_json(ex_at(&save->ex, list, id))),
                .name = rpg_game_name(save->game, table, (int)id),
            };
    return count;
}

rpg_status rpg_save_flag(rpg_save *save, rpg_table table, int id, char **json, rpg_error *err)
{
    const char *list = list_pointer(save, table);
    *json = NULL;
    if (!list || id < 0)
        return fail(err, RPG_ERR_USAGE, "this needs the id of a switch or a variable");
    char pointer[64];
    snprintf(pointer, sizeof pointer, "%s/%d", list, id);
    struct node *value = ex_find(&save->ex, pointer);
    if (value && !node_is(value, JSON_NULL))
        return rpg_save_get(save, pointer, json, err);
    *json = strdup(table == RPG_SWITCHES ? "false" : "0");
    return *json ? save_status(save, err) : fail_memory(err);
}
