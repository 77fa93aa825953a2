/* Where a troop is met. */
#include "rpgmaker/db/plugins.h"
#include "rpgmaker/view/battle/battle.h"
#include "rpgmaker/view/db/uses.h"

static const char encounter_prefix[] = "/encounterList/";

static rpg_status add_encounter(rpg_game *game, const struct use *use, struct data_file *map,
                                struct doc entry, rpg_error *err)
{
    const char *digits = use->pointer + strlen(encounter_prefix);
    int row = 0;
    number_parse_id((struct slice){ digits, strcspn(digits, "/") }, &row);
    if (game_read(game, use->file, map) == RPG_ERR_NOMEM)
        return fail_memory(err);
    struct json encounter = json_at(json_get(data_file_root(map), "encounterList"), (size_t)row);
    doc_number(entry, "weight", json_number(json_get(encounter, "weight"), 0));
    struct doc regions = doc_array(entry, "regions");
    JSON_EACH (region, json_get(encounter, "regionSet"))
        doc_number(regions, NULL, json_int(region, 0));
    return RPG_OK;
}

static rpg_status add_places(rpg_game *game, const struct uses *uses, struct doc list,
                             rpg_error *err)
{
    struct data_file map = { 0 };
    rpg_status status = RPG_OK;
    for (size_t i = 0; status == RPG_OK && i < uses->count; i++) {
        const struct use *use = &uses->items[i];
        if (strcmp(use->pointer, "/testTroopId") == 0)
            continue; /* Only the editor starts that battle. */
        if (use->is_inferred || strcmp(use->file, PLUGIN_FILE) == 0)
            continue; /* There is no telling where a plugin starts it. */
        bool is_random = slice_starts(slice_of(use->pointer), encounter_prefix);
        struct doc entry = doc_object(list, NULL);
        doc_text(entry, "kind", is_random ? "encounter" : "event");
        doc_text(entry, "file", use->file);
        doc_text(entry, "pointer", use->pointer);
        doc_text(entry, "where", use->where);
        if (is_random)
            status = add_encounter(game, use, &map, entry, err);
    }
    data_file_free(&map);
    return status;
}

rpg_status report_troop_places(struct battle *battle, int jobs, struct doc root, rpg_error *err)
{
    struct use_target target = { .table = RPG_TROOPS, .id = battle->troop.id };
    struct uses uses;
    rpg_status status = uses_find(battle->game, target, jobs, &uses, err);
    if (status == RPG_OK)
        status = add_places(battle->game, &uses, doc_array(root, "met"), err);
    report_unreadable(&uses, root);
    uses_free(&uses);
    return status;
}
