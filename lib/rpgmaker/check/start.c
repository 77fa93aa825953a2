/* The party and the positions that a new game starts with. */
#include "rpgmaker/check/checker.h"

static void check_party(struct checker *checker, struct json party)
{
    if (!json_is(party, JSON_ARRAY))
        return;
    if (!json_exists(json_first(party))) {
        checker_report(checker, RULE_EMPTY_PARTY, SEVERITY_WARNING, party, NULL,
                       CAUSE("the starting party is empty"),
                       "the player is invisible until an event adds an actor", NULL);
    }
    size_t actor_count = (size_t)game_count(checker->game, RPG_ACTORS);
    bool *seen = arena_alloc(&checker->findings.arena, actor_count, sizeof *seen);
    JSON_EACH (member, party) {
        int id = json_int(member, 0);
        if (!seen || !json_exists(game_entry(checker->game, RPG_ACTORS, id)))
            continue;
        if (seen[id])
            checker_report(checker, RULE_DUPLICATE_MEMBER, SEVERITY_WARNING, member, NULL,
                           CAUSE("{} is already in the starting party, and so appears twice",
                                 as_record(checker->game, RPG_ACTORS, id)),
                           NULL, NULL);
        seen[id] = true;
    }
}

static void check_position(struct checker *checker, struct json owner, const char *who,
                           const char *result)
{
    int id = json_int(json_get(owner, "startMapId"), 0);
    const struct map_facts *map = inventory_map(checker->inventory, id);
    int x = json_int(json_get(owner, "startX"), 0);
    int y = json_int(json_get(owner, "startY"), 0);
    if (map_holds(map, x, y))
        return;
    bool x_fits = map_holds(map, x, 0);
    const struct cause *cause =
        CAUSE("the {} starts at ({}, {}), outside the {} by {} tiles of {}, and so {}",
              AS_TEXT(who), AS_NUMBER(x), AS_NUMBER(y), AS_NUMBER(map->width),
              AS_NUMBER(map->height), as_record(checker->game, RPG_MAPS, id), AS_TEXT(result));
    checker_report(checker, RULE_OUTSIDE_MAP, SEVERITY_WARNING,
                   json_get(owner, x_fits ? "startY" : "startX"), NULL, cause, NULL, NULL);
}

void check_start(struct checker *checker)
{
    static const char *const vehicles[] = { "boat", "ship", "airship" };
    struct json system = game_system(checker->game);
    check_party(checker, json_get(system, "partyMembers"));
    check_position(checker, system, "player", "cannot move");
    for (size_t i = 0; i < COUNT_OF(vehicles); i++)
        check_position(checker, json_get(system, vehicles[i]), vehicles[i], "cannot be reached");
}
