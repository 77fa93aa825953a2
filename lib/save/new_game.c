/* The party that System.json starts with, as a save. */
#include "save/model.h"

static void add_skeleton(struct buffer *text, struct json system)
{
    buffer_add_text(text, "{\"system\":{\"_framesOnSave\":0},\"actors\":{\"_data\":[]},"
                          "\"party\":{\"_gold\":0,\"_steps\":0,\"_actors\":[],"
                          "\"_items\":{},\"_weapons\":{},\"_armors\":{}},");
    buffer_printf(text, "\"map\":{\"_mapId\":%d},\"player\":{\"_x\":%d,\"_y\":%d,",
                  json_int(json_get(system, "startMapId"), 0),
                  json_int(json_get(system, "startX"), 0), json_int(json_get(system, "startY"), 0));
    buffer_printf(text, "\"_followers\":{\"_visible\":%s,\"_data\":[{},{},{}]}}}",
                  json_truthy(json_get(system, "optFollowers")) ? "true" : "false");
}

static void start_party(struct model *model, struct json system)
{
    JSON_EACH (member, json_get(system, "partyMembers"))
        if (model_actor(model, json_int(member, 0)))
            ids_add(&model->arena, &model->party.members, json_int(member, 0));
}

static rpg_status set_up(rpg_save *save, void (*fill)(struct model *, struct json), rpg_error *err)
{
    struct model *model;
    TRY(model_of(save, &model, err));
    fill(model, game_system(save->game));
    model->redraw = true;
    TRY(model_commit(save, true, err));
    save->history.first_mark = save->ex.tree.applied;
    return RPG_OK;
}

static rpg_status make_save(rpg_game *game, void (*fill)(struct model *, struct json),
                            rpg_save **out, rpg_error *err)
{
    static const rpg_table needed[] = { RPG_EQUIP_TYPES, RPG_ACTORS };
    *out = NULL;
    for (size_t i = 0; i < COUNT_OF(needed); i++) {
        const struct data_file *file = game_file(game, needed[i]);
        if (file->status != RPG_OK && err)
            *err = file->err;
        TRY(file->status);
    }
    struct buffer text = { 0 };
    add_skeleton(&text, game_system(game));
    TRY(save_from_text(game, &text, out, err));
    rpg_status status = set_up(*out, fill, err);
    if (status != RPG_OK) {
        rpg_save_free(*out);
        *out = NULL;
    }
    return status;
}

rpg_status rpg_save_new_game(rpg_game *game, rpg_save **out, rpg_error *err)
{
    return make_save(game, start_party, out, err);
}
