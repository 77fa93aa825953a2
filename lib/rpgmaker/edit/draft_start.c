/* What a new game starts with: the party, its place and its equipment. */
#include "base/number.h"
#include "rpgmaker/rules/gear.h"
#include "rpgmaker/save/party.h"
#include "schema/draft/verb.h"

static const char *list_actors(struct draft_edit *edit, const struct ids *ids)
{
    struct buffer names = { 0 };
    for (size_t i = 0; i < ids->count; i++) {
        const char *name = rpg_game_name(edit->game, RPG_ACTORS, ids->items[i]);
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "",
                      name && name[0] ? name : number_text(ids->items[i]).text);
    }
    const char *text = arena_take(&edit->page.arena, &names);
    return text && ids->count > 0 ? text : "nobody";
}

rpg_status draft_party(struct draft_edit *edit)
{
    struct page *page = &edit->page;
    struct ids old = { 0 };
    struct ids new = { 0 };
    JSON_EACH (member, json_get(game_system(edit->game), "partyMembers"))
        ids_add(&page->arena, &old, json_int(member, 0));
    do {
        int id;
        TRY(draft_record(edit, RPG_ACTORS, &id));
        if (ids_has(&new, id))
            return refuse(page->err, "actor %d is named twice", id);
        ids_add(&page->arena, &new, id);
    } while (edit->rest.size > 0);
    if (!ids_equal(&old, &new))
        page_tell(page, 0, "starting party %s -> %s", list_actors(edit, &old),
                  list_actors(edit, &new));
    ids_store(&page->ex, page_record(page, 0), "partyMembers", &new);
    return RPG_OK;
}

rpg_status draft_start(struct draft_edit *edit)
{
    int map;
    int x;
    int y;
    TRY(draft_record(edit, RPG_MAPS, &map));
    TRY(draft_integer(edit, &x));
    TRY(draft_integer(edit, &y));
    struct data_file file = { 0 };
    rpg_status status = game_read(edit->game, map_file_of(map).name, &file);
    int width = json_int(json_get(data_file_root(&file), "width"), 0);
    int height = json_int(json_get(data_file_root(&file), "height"), 0);
    data_file_free(&file);
    if (status != RPG_OK)
        return fail(edit->page.err, status, "%s: %s", map_file_of(map).name, file.err.message);
    if (x < 0 || y < 0 || x >= width || y >= height)
        return refuse(edit->page.err, "(%d, %d) is outside map %d, which is %d wide and %d high", x,
                      y, map, width, height);
    TRY(draft_put_number(edit, 0, "startMapId", map));
    TRY(draft_put_number(edit, 0, "startX", x));
    return draft_put_number(edit, 0, "startY", y);
}

/* The engine reads the list with the slots that the actor has while wearing nothing. */
static rpg_status read_wearer(struct draft_edit *edit, struct actor *bare)
{
    int id;
    TRY(draft_record(edit, RPG_ACTORS, &id));
    const struct record *record = game_record(edit->game, RPG_ACTORS, id);
    if (!record)
        return fail_memory(edit->page.err);
    *bare = (struct actor){ .id = id, .class_id = record->actor.class_id };
    return RPG_OK;
}

static rpg_status slot_for_type(struct draft_edit *edit, const struct actor *bare, int type,
                                size_t *slot)
{
    struct catalog catalog = game_catalog(edit->game);
    for (*slot = 0; *slot < catalog.slot_count; ++*slot)
        if (actor_slot_type(&catalog, bare, *slot) == type)
            return RPG_OK;
    return refuse(edit->page.err, "%s has no such slot", page_words(&edit->page, bare->id));
}

static rpg_status read_slot(struct draft_edit *edit, const struct actor *bare, size_t *slot)
{
    struct name name;
    int number;
    TRY(draft_word(edit, &name));
    if (!name_is_id(name, &number)) {
        TRY(game_lookup(edit->game, RPG_EQUIP_TYPES, name, &number, edit->page.err));
        return slot_for_type(edit, bare, number, slot);
    }
    *slot = (size_t)number - 1;
    size_t count = game_catalog(edit->game).slot_count;
    return *slot < count ? RPG_OK : refuse(edit->page.err, "slots count from 1 to %zu", count);
}

static rpg_status read_gear(struct draft_edit *edit, const struct record **gear)
{
    struct name name;
    struct name_search search;
    struct match match = { 0 };
    TRY(draft_word(edit, &name));
    if (name.has_table && name.table != RPG_WEAPONS && name.table != RPG_ARMORS)
        return refuse(edit->page.err, "only weapons and armors are worn");
    if (name.has_table) {
        match.table = name.table;
        TRY(game_lookup(edit->game, name.table, name, &match.id, edit->page.err));
    } else if (name_is_id(name, &match.id)) {
        return refuse(edit->page.err, "write weapon:%d or armor:%d", match.id, match.id);
    } else {
        name_search_start(&search, name.text);
        name_search_table(&search, edit->game, RPG_WEAPONS);
        name_search_table(&search, edit->game, RPG_ARMORS);
        TRY(name_search_finish(&search, "weapon or armor", &match, edit->page.err));
    }
    *gear = game_record(edit->game, match.table, match.id);
    return *gear ? RPG_OK : fail_memory(edit->page.err);
}

static rpg_status put_in_slot(struct draft_edit *edit, int actor, size_t slot, int id)
{
    struct page *page = &edit->page;
    struct node *equips = ex_get(&page->ex, page_record(page, actor), "equips");
    for (size_t end = ex_length(&page->ex, equips); end <= slot && id != 0; end++)
        ex_put_at(&page->ex, equips, end, tree_number(&page->ex.tree, 0));
    const char *path = arena_printf(&page->arena, "equips/%zu", slot);
    if (!path)
        return fail_memory(page->err);
    return id != 0 || slot < ex_length(&page->ex, equips) ? draft_put_number(edit, actor, path, id)
                                                          : RPG_OK;
}

rpg_status draft_equip(struct draft_edit *edit)
{
    struct catalog catalog = game_catalog(edit->game);
    struct actor bare;
    const struct record *gear;
    size_t slot;
    TRY(read_wearer(edit, &bare));
    TRY(read_gear(edit, &gear));
    TRY(edit->rest.size > 0 ? read_slot(edit, &bare, &slot)
                            : slot_for_type(edit, &bare, gear->gear.slot, &slot));
    enum gear_verdict verdict = gear_judge(&catalog, &bare, slot, gear);
    if (verdict != GEAR_FITS)
        return refuse(edit->page.err, "%s cannot wear %s%s, so the game would destroy it",
                      page_words(&edit->page, bare.id), gear->name,
                      verdict == GEAR_WRONG_SLOT ? " in that slot" : "");
    return put_in_slot(edit, bare.id, slot, gear->id);
}

rpg_status draft_unequip(struct draft_edit *edit)
{
    struct actor bare;
    size_t slot;
    TRY(read_wearer(edit, &bare));
    TRY(read_slot(edit, &bare, &slot));
    return put_in_slot(edit, bare.id, slot, 0);
}
