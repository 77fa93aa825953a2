/* One field of a record, for callers. */
#include <math.h>

#include "rpgmaker/db/game.h"
#include "json/locate.h"

static struct json field_at(rpg_game *game, rpg_table table, int id, const char *path)
{
    struct json value = game_entry(game, table, id);
    struct buffer key = { 0 };
    while (json_pointer_next(&path, &key)) {
        int index;
        if (json_is(value, JSON_ARRAY) && number_parse_id(buffer_slice(&key), &index))
            value = json_at(value, (size_t)index);
        else
            value = json_find(value, buffer_slice(&key));
    }
    if (key.failed)
        value = (struct json){ 0 };
    buffer_free(&key);
    return value;
}

double rpg_game_number(rpg_game *game, rpg_table table, int id, const char *path)
{
    struct json value = field_at(game, table, id, path);
    return json_is(value, JSON_BOOL) ? json_truthy(value) : json_number(value, NAN);
}

char *rpg_game_text(rpg_game *game, rpg_table table, int id, const char *path)
{
    struct json value = field_at(game, table, id, path);
    if (!json_is(value, JSON_STRING))
        return NULL;
    struct buffer text = { 0 };
    buffer_add_text(&text, "");
    json_unescape(json_spelling(value), &text);
    return buffer_take(&text);
}
