/* Which errors no player can meet. */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "rpgmaker/check/flow/flow.h"
#include "rpgmaker/check/reach.h"
#include "rpgmaker/db/plugins.h"

/* Anything may be reached from a file that cannot be read, from a start that is yet to be set, or
 * from the Ruby in VX Ace's Scripts, which cannot be followed. */
static bool can_tell(const struct checker *checker)
{
    if (checker->walker.edition == IN_ACE)
        return false;
    rpg_game *game = checker->game;
    rpg_status plugins = game_plugin_file(game)->status;
    int start = json_int(json_get(game_system(game), "startMapId"), 0);
    return (plugins == RPG_OK || plugins == RPG_ERR_NOT_FOUND) && checker_read_all(checker) &&
           inventory_map(checker->inventory, start);
}

static bool is_beyond(struct grader *grader, int kind, int id)
{
    if (!grader->reach && can_tell(grader->checker))
        grader->reach = reach_start(grader->checker);
    return grader->reach && !reach_includes(grader->reach, kind, id);
}

static const char *excuse_in_map(struct grader *grader, int id, const char *pointer)
{
    if (is_beyond(grader, RPG_MAPS, id))
        return "nothing in play leads to this map";
    bool is_battleback = slice_starts(slice_of(pointer), "/battleback");
    if (is_battleback && is_beyond(grader, REACHED_MAP_BATTLE, id))
        return "no battle can start on this map";
    return NULL;
}

/* The value at a finding's pointer, whose keys need no escapes. */
static struct json value_at(struct json value, const char *pointer)
{
    while (*pointer == '/') {
        char key[32];
        size_t size = strcspn(++pointer, "/");
        snprintf(key, sizeof key, "%.*s", (int)size, pointer);
        value = json_is(value, JSON_ARRAY) ? json_at(value, strtoul(key, NULL, 10))
                                           : json_get(value, key);
        pointer += size;
    }
    return value;
}

static const char *excuse_in_table(struct grader *grader, rpg_table table,
                                   const struct kept_finding *error)
{
    char *field;
    int id = (int)strtol(error->place.pointer + 1, &field, 10);
    bool is_dangling =
        error->rule >= RULE_MISSING_ACTOR && error->rule <= RULE_MISSING_EQUIPMENT_TYPE;
    /* The engine and plugins go through whole tables as they load, so a misshapen record counts. */
    if (!is_dangling && error->rule != RULE_BAD_LEVEL && !strstr(field, "/list"))
        return NULL;
    /* A missing file is reported once a table, and the finding stands for its later uses. */
    if (error->rule == RULE_MISSING_ASSET) {
        struct json name = value_at(game_entry(grader->checker->game, table, id), field);
        if (!is_beyond(grader, REACHED_ASSET, reach_word(json_spelling(name))))
            return NULL;
    }
    if (is_beyond(grader, (int)table, id))
        return "nothing in play uses this record";
    if (table == RPG_CLASSES && is_dangling && is_beyond(grader, REACHED_LEVEL_UP, 0))
        return "no battle or event gives experience";
    return NULL;
}

/* A plugin that replaces these does so to let the game go on without a file. */
static bool skips_load_errors(struct grader *grader)
{
    if (grader->has_read_plugins)
        return grader->skips_load_errors;
    grader->has_read_plugins = true;
    const struct plugins *plugins = game_plugins(grader->checker->game);
    for (size_t i = 0; i < plugins->count; i++) {
        struct slice source = plugins->items[i].source;
        grader->skips_load_errors |= text_find(source, slice_of("AudioManager.checkErrors =")) &&
                                     (text_find(source, slice_of(".isReady =")) ||
                                      text_find(source, slice_of("ImageManager.throwLoadError =")));
    }
    return grader->skips_load_errors;
}

const char *grade_excuse(void *grader, const struct kept_finding *error)
{
    rpg_game *game = ((struct grader *)grader)->checker->game;
    const struct place *place = &error->place;
    int map;
    bool is_media = slice_starts(slice_of(error->kind), "img/") ||
                    slice_starts(slice_of(error->kind), "audio/");
    if (error->rule == RULE_MISSING_ASSET && is_media && skips_load_errors(grader))
        return "a plugin replaces the engine's check for load errors";
    /* Only the want of the death state is a fault of that file as a whole. */
    if (*place->pointer == '\0' && error->rule == RULE_MISSING_STATE)
        return is_beyond(grader, REACHED_DEATH, 0) ? "no battle or event takes a life" : NULL;
    if (*place->pointer == '\0')
        return NULL;
    if (game_map_id(game, place->file, &map))
        return excuse_in_map(grader, map, place->pointer);
    for (rpg_table table = 0; (int)table < TABLE_FILE_COUNT; table++)
        if (table != RPG_MAPS && strcmp(place->file, game_file_name(game, table)) == 0)
            return excuse_in_table(grader, table, error);
    return NULL;
}
