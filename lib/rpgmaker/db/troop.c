#include "rpgmaker/db/troop.h"

/* Game_Troop.setup leaves out a member whose enemy does not exist. */
static void read_members(rpg_game *game, struct json list, struct arena *arena, struct troop *troop)
{
    troop->members = arena_alloc(arena, json_count(list), sizeof *troop->members);
    if (!troop->members)
        return;
    JSON_EACH (member, list) {
        const struct record *enemy =
            game_record(game, RPG_ENEMIES, json_int(json_get(member, "enemyId"), 0));
        if (enemy)
            troop->members[troop->member_count++] = (struct troop_member){
                .enemy = enemy,
                .hidden = json_truthy(json_get(member, "hidden")),
            };
    }
}

struct troop_page troop_page_read(struct json page)
{
    struct json conditions = json_get(page, "conditions");
    int span = json_int(json_get(page, "span"), SPAN_MOMENT);
    return (struct troop_page){
        .span = span > SPAN_TURN    ? SPAN_MOMENT
                : span == SPAN_TURN ? SPAN_TURN
                                    : SPAN_BATTLE,
        .at_turn_end = json_truthy(json_get(conditions, "turnEnding")),
        .tests_turn = json_truthy(json_get(conditions, "turnValid")),
        .turn_a = json_int(json_get(conditions, "turnA"), 0),
        .turn_b = json_int(json_get(conditions, "turnB"), 0),
        .tests_enemy = json_truthy(json_get(conditions, "enemyValid")),
        .enemy_place = json_int(json_get(conditions, "enemyIndex"), -1),
        .enemy_percent = json_number(json_get(conditions, "enemyHp"), 0),
        .tests_actor = json_truthy(json_get(conditions, "actorValid")),
        .actor_id = json_int(json_get(conditions, "actorId"), 0),
        .actor_percent = json_number(json_get(conditions, "actorHp"), 0),
        .tests_switch = json_truthy(json_get(conditions, "switchValid")),
        .switch_id = json_int(json_get(conditions, "switchId"), 0),
    };
}

static void read_pages(struct json list, struct arena *arena, struct troop *troop)
{
    troop->pages = arena_alloc(arena, json_count(list), sizeof *troop->pages);
    if (troop->pages)
        JSON_EACH (page, list)
            troop->pages[troop->page_count++] = troop_page_read(page);
}

/* Game_Troop.letterTable */
static bool has_full_width_letters(rpg_game *game)
{
    if (game_engine(game)->edition == IN_ACE)
        return json_truthy(json_get(game_system(game), "japanese"));
    struct slice locale = json_spelling(json_get(game_system(game), "locale"));
    return slice_starts(locale, "ja") || slice_starts(locale, "zh") || slice_starts(locale, "ko");
}

rpg_status troop_read(rpg_game *game, const char *name, struct arena *arena, struct troop *out,
                      rpg_error *err)
{
    *out = (struct troop){ .engine = game_engine(game) };
    TRY(game_require_fields(game, err));
    TRY(game_find(game, RPG_TROOPS, name, true, &out->id, err));
    TRY(game_require(game, RPG_ENEMIES, err));

    struct json stored = game_entry(game, RPG_TROOPS, out->id);
    const char *title = json_text(json_get(stored, "name"), arena);
    out->name = title ? title : "";
    read_members(game, list_under(stored, "members"), arena, out);
    read_pages(list_under(stored, "pages"), arena, out);
    troop_name_members(arena, out, has_full_width_letters(game));
    TRY(game_status(game, err));
    return arena_status(arena, err);
}
