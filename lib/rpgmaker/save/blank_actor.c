/* The fields that the engine gives an actor, in the order in which it saves them. */
#include "rpgmaker/save/actors.h"

#include "json/print.h"

#define EIGHT_ZEROS "[0,0,0,0,0,0,0,0]"

static void add_text(struct buffer *out, const char *key, const char *text)
{
    buffer_printf(out, "\"%s\":", key);
    json_print_string(out, slice_of(text));
    buffer_add_char(out, ',');
}

void actor_print_blank(struct buffer *out, const struct engine *engine, const struct record *record)
{
    buffer_add_char(out, '{');
    buffer_add_text(out, "\"_hp\":0,\"_mp\":0,\"_tp\":0,\"_hidden\":false,"
                         "\"_paramPlus\":" EIGHT_ZEROS ",\"_states\":[],\"_stateTurns\":{},"
                         "\"_stateSteps\":{},\"_buffs\":" EIGHT_ZEROS ","
                         "\"_buffTurns\":" EIGHT_ZEROS ",\"_actions\":[],\"_speed\":0,"
                         "\"_result\":{\"used\":false,\"missed\":false,\"evaded\":false,"
                         "\"physical\":false,\"drain\":false,\"critical\":false,\"success\":false,"
                         "\"hpAffected\":false,\"hpDamage\":0,\"mpDamage\":0,\"tpDamage\":0,"
                         "\"addedStates\":[],\"removedStates\":[],\"addedBuffs\":[],"
                         "\"addedDebuffs\":[],\"removedBuffs\":[],\"@\":\"Game_ActionResult\"},"
                         "\"_actionState\":\"\",\"_lastTargetIndex\":0,");
    buffer_add_text(out, engine->battler_fields);
    buffer_printf(out, "\"_actorId\":%d,\"_name\":\"\",", record->id);
    add_text(out, "_nickname", record->actor.nickname);
    buffer_add_text(out, "\"_classId\":0,\"_level\":0,");
    add_text(out, KEY_CHARACTER_NAME, record->actor.character.sheet);
    buffer_printf(out, "\"_characterIndex\":%d,", record->actor.character.index);
    add_text(out, KEY_FACE_NAME, record->actor.face.sheet);
    buffer_printf(out, "\"_faceIndex\":%d,", record->actor.face.index);
    add_text(out, "_battlerName", record->actor.battler);
    buffer_add_text(out, "\"_exp\":{},\"_skills\":[],\"_equips\":[],\"_actionInputIndex\":0,"
                         "\"_lastMenuSkill\":" EMPTY_GAME_ITEM
                         ",\"_lastBattleSkill\":" EMPTY_GAME_ITEM ","
                         "\"_lastCommandSymbol\":\"\",");
    add_text(out, "_profile", record->actor.profile);
    buffer_add_text(out, "\"@\":\"Game_Actor\"}");
}

static const char *foreign_key(struct model *model, struct node *actor, struct json stock)
{
    struct tree *tree = &model->ex->tree;
    for (size_t i = 0; i < tree_count(tree, actor); i++) {
        struct slice key = tree_key(tree, actor, i);
        if (!ex_is_marker(key) && !json_exists(json_find(stock, key)))
            return arena_text(&model->arena, key);
    }
    return NULL;
}

const char *actors_plugin_key(struct model *model)
{
    const struct record nobody = {
        .actor = { .nickname = "",
                   .profile = "",
                   .battler = "",
                   .character = { "", 0 },
                   .face = { "", 0 } },
    };
    struct buffer json = { 0 };
    struct json_index stock = { 0 };
    actor_print_blank(&json, model->catalog.engine, &nobody);
    model->arena.failed |= json.failed || json_parse(&stock, buffer_slice(&json), NULL) != RPG_OK;
    struct node *actors = ex_find(model->ex, AT_ACTOR_DATA);
    const char *key = NULL;
    for (size_t i = 0; !key && i < ex_length(model->ex, actors); i++)
        key = foreign_key(model, ex_at(model->ex, actors, i), json_root(&stock));
    json_index_free(&stock);
    buffer_free(&json);
    return key;
}
