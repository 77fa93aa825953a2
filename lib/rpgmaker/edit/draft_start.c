/* What a new game starts with: the party, its place and its equipment. */
#include "base/number.h"
#include "rpgmaker/edit/draft.h"
#include "rpgmaker/rules/gear.h"
#include "rpgmaker/save/party.h"

static const char *list_actors(struct edit *edit, const struct ids *ids)
{
    struct buffer names = { 0 };
    for (size_t i = 0; i < ids->count; i++) {
        const char *name = rpg_game_name(draft_game(edit), RPG_ACTORS, ids->items[i]);
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "",
                      name && name[0] ? name : number_text(ids->items[i]).text);
    }
    const char *text = arena_take(&edited_file(edit)->arena, &names);
    return text && ids->count > 0 ? text : "nobody";
}

rpg_status draft_party(struct edit *edit)
{
    struct draft_file *file = edited_file(edit);
    struct ids old = { 0 };
    struct ids new = { 0 };
    JSON_EACH (member, json_get(game_system(draft_game(edit)), "partyMembers"))
        ids_add(&file->arena, &old, json_int(member, 0));
    for (size_t i = 0; i < edit->words.count; i++) {
        int id = edit->values[i].id;
        if (ids_has(&new, id))
            return refuse(file->err, "actor %d is named twice", id);
        ids_add(&file->arena, &new, id);
    }
    if (!ids_equal(&old, &new))
        draft_note(file, (struct draft_change){ DRAFT_SET, 0, "starting party",
                                                .before = list_actors(edit, &old),
                                                .after = list_actors(edit, &new) });
    ids_store(&file->ex, draft_file_record(file, 0), "partyMembers", &new);
    return RPG_OK;
}

rpg_status draft_start(struct edit *edit)
{
    int map = edit->values[0].id;
    int x = edit->values[1].id;
    int y = edit->values[2].id;
    struct data_file file = { 0 };
    rpg_status status =
        game_read(draft_game(edit), game_map_file(draft_game(edit), map).name, &file);
    int width = json_int(json_get(data_file_root(&file), "width"), 0);
    int height = json_int(json_get(data_file_root(&file), "height"), 0);
    data_file_free(&file);
    if (status != RPG_OK)
        return fail(edit->err, status, "%s: %s", game_map_file(draft_game(edit), map).name,
                    file.err.message);
    if (x < 0 || y < 0 || x >= width || y >= height)
        return refuse(edit->err, "(%d, %d) is outside map %d, which is %d wide and %d high", x, y,
                      map, width, height);
    TRY(draft_put_number(edit, 0, "startMapId", map));
    TRY(draft_put_number(edit, 0, "startX", x));
    return draft_put_number(edit, 0, "startY", y);
}

/* The engine reads the list with the slots that the actor has while wearing nothing. */
static rpg_status read_wearer(struct edit *edit, struct actor *bare)
{
    int id = edit->values[0].id;
    const struct record *record = game_record(draft_game(edit), RPG_ACTORS, id);
    if (!record)
        return fail_memory(edit->err);
    *bare = (struct actor){ .id = id, .class_id = record->actor.class_id };
    return RPG_OK;
}

static rpg_status slot_for_type(struct edit *edit, const struct actor *bare, int type, size_t *slot)
{
    struct catalog catalog = game_catalog(draft_game(edit));
    for (*slot = 0; *slot < catalog.slot_count; ++*slot)
        if (actor_slot_type(&catalog, bare, *slot) == type)
            return RPG_OK;
    return refuse(edit->err, "%s has no such slot", record_title(edited_file(edit), bare->id));
}

static rpg_status read_slot(struct edit *edit, const struct actor *bare, size_t *slot)
{
    struct name name = edit->words.items[edit->words.count - 1];
    int number;
    if (!name_is_id(name, &number)) {
        TRY(game_lookup(draft_game(edit), RPG_EQUIP_TYPES, name, &number, edit->err));
        return slot_for_type(edit, bare, equip_type_from_id(draft_game(edit), number), slot);
    }
    *slot = (size_t)number - 1;
    size_t count = game_catalog(draft_game(edit)).slot_count;
    return *slot < count ? RPG_OK : refuse(edit->err, "slots count from 1 to %zu", count);
}

static rpg_status read_gear(struct edit *edit, const struct record **gear)
{
    struct name name = edit->words.items[1];
    struct name_search search;
    struct match match = { 0 };
    if (name.has_table && name.table != RPG_WEAPONS && name.table != RPG_ARMORS)
        return refuse(edit->err, "only weapons and armors are worn");
    if (name.has_table) {
        match.table = name.table;
        TRY(game_lookup(draft_game(edit), name.table, name, &match.id, edit->err));
    } else if (name_is_id(name, &match.id)) {
        return refuse(edit->err, "write weapon:%d or armor:%d", match.id, match.id);
    } else {
        name_search_start(&search, name.text);
        name_search_table(&search, draft_game(edit), RPG_WEAPONS);
        name_search_table(&search, draft_game(edit), RPG_ARMORS);
        TRY(name_search_finish(&search, "weapon or armor", &match, edit->err));
    }
    *gear = game_record(draft_game(edit), match.table, match.id);
    return *gear ? RPG_OK : fail_memory(edit->err);
}

static rpg_status put_in_slot(struct edit *edit, int actor, size_t slot, int id)
{
    struct draft_file *file = edited_file(edit);
    struct node *equips = ex_get(&file->ex, draft_file_record(file, actor), "equips");
    for (size_t end = ex_length(&file->ex, equips); end <= slot && id != 0; end++)
        ex_put_at(&file->ex, equips, end, tree_number(&file->ex.tree, 0));
    const char *path = arena_printf(&file->arena, "equips/%zu", slot);
    if (!path)
        return fail_memory(file->err);
    return id != 0 || slot < ex_length(&file->ex, equips) ? draft_put_number(edit, actor, path, id)
                                                          : RPG_OK;
}

rpg_status draft_equip(struct edit *edit)
{
    struct catalog catalog = game_catalog(draft_game(edit));
    struct actor bare;
    const struct record *gear;
    size_t slot;
    TRY(read_wearer(edit, &bare));
    TRY(read_gear(edit, &gear));
    TRY(edit->words.count > 2 ? read_slot(edit, &bare, &slot)
                              : slot_for_type(edit, &bare, gear->gear.slot, &slot));
    enum gear_verdict verdict = gear_judge(&catalog, &bare, slot, gear);
    if (verdict != GEAR_FITS)
        return refuse(edit->err, "%s cannot wear %s%s, so the game would %s",
                      record_title(edited_file(edit), bare.id), gear->name,
                      verdict == GEAR_WRONG_SLOT ? " in that slot" : "",
                      draft_is_ruby(edited_file(edit)) ? "take it off" : "destroy it");
    return put_in_slot(edit, bare.id, slot, gear->id);
}

rpg_status draft_unequip(struct edit *edit)
{
    struct actor bare;
    size_t slot;
    TRY(read_wearer(edit, &bare));
    TRY(read_slot(edit, &bare, &slot));
    return put_in_slot(edit, bare.id, slot, 0);
}
