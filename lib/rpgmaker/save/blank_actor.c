/* The fields that the engine gives an actor, in the order in which it saves them. */
#include "rpgmaker/save/actors.h"

#include <stdint.h>

#include "json/print.h"

#define EIGHT_ZEROS "[0,0,0,0,0,0,0,0]"

static void add_text(struct buffer *out, const char *key, const char *text)
{
    buffer_printf(out, "\"%s\":", key);
    json_print_string(out, slice_of(text));
    buffer_add_char(out, ',');
}

static void print_js(struct buffer *out, const struct engine *engine, const struct record *record)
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
    buffer_add_text(out, engine->battler_fields ? engine->battler_fields : "");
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

/* Its result's @battler is still to be linked. */
static void print_ruby(struct buffer *out, const struct record *record)
{
    buffer_add_text(out, "{\"@\":\"Game_Actor\",\"@battler_name\":\"\",\"@battler_hue\":0,"
                         "\"@actions\":[],\"@speed\":0,\"@result\":{\"@\":\"Game_ActionResult\","
                         "\"@battler\":null,\"@used\":false,\"@missed\":false,\"@evaded\":false,"
                         "\"@critical\":false,\"@success\":false,\"@hp_damage\":0,\"@mp_damage\":0,"
                         "\"@tp_damage\":0,\"@hp_drain\":0,\"@mp_drain\":0,\"@added_states\":[],"
                         "\"@removed_states\":[],\"@added_buffs\":[],\"@added_debuffs\":[],"
                         "\"@removed_buffs\":[]},\"@last_target_index\":0,\"@guarding\":false,"
                         "\"@animation_id\":0,\"@animation_mirror\":false,"
                         "\"@sprite_effect_type\":null,\"@tp\":0,\"@mp\":0,\"@hp\":0,"
                         "\"@hidden\":false,\"@param_plus\":" EIGHT_ZEROS ",\"@states\":[],"
                         "\"@state_turns\":{},\"@state_steps\":{},\"@buffs\":" EIGHT_ZEROS ","
                         "\"@buff_turns\":{},");
    buffer_printf(out, "\"@actor_id\":%d,\"@name\":\"\",", record->id);
    add_text(out, "@nickname", record->actor.nickname);
    add_text(out, "@character_name", record->actor.character.sheet);
    buffer_printf(out, "\"@character_index\":%d,", record->actor.character.index);
    add_text(out, "@face_name", record->actor.face.sheet);
    buffer_printf(out, "\"@face_index\":%d,", record->actor.face.index);
    buffer_add_text(out, "\"@class_id\":0,\"@level\":0,\"@exp\":{},\"@equips\":[],\"@skills\":[],"
                         "\"@action_input_index\":0,\"@last_skill\":" EMPTY_BASE_ITEM "}");
}

static struct node *stock_blank(struct model *model, const struct record *record)
{
    struct buffer json = { 0 };
    if (model->ex->is_ruby)
        print_ruby(&json, record);
    else
        print_js(&json, model->catalog.engine, record);
    const char *text = arena_take(&model->arena, &json);
    return text ? tree_parse(&model->ex->tree, slice_of(text)) : NULL;
}

static bool is_empty(const struct node *value)
{
    struct json json = node_json(value);
    bool is_container = json_is_container(json);
    return is_container ? json_extent(json) == 1 && value->revision == 0 : !json_truthy(json);
}

/* Whether a new Ruby actor can have a script's field as the script would start it. One that some
 * actor lacks is set later, and an unset flag reads as false. If it is empty in every actor, it is
 * added to the blank. */
static bool carry_field(struct model *model, struct node *actors, const char *key,
                        struct node *blank)
{
    struct jsonex *ex = model->ex;
    struct node *value = NULL;
    bool are_empty = true;
    bool are_flags = true;
    for (size_t i = 0; i < ex_length(ex, actors); i++) {
        struct node *actor = ex_at(ex, actors, i);
        if (!node_is(actor, JSON_OBJECT))
            continue;
        if (!(value = ex_get(ex, actor, key)))
            return true;
        are_empty &= is_empty(value);
        are_flags &= node_is(value, JSON_BOOL) || node_is(value, JSON_NULL);
    }
    if (are_empty)
        ex_put(ex, blank, key, tree_parse(&ex->tree, json_source(node_json(value))));
    return are_empty || are_flags;
}

/* The first of the actor's keys that the blank lacks and cannot be given, or NULL. */
static const char *foreign_key(struct model *model, struct node *actors, struct node *actor,
                               struct node *blank)
{
    struct tree *tree = &model->ex->tree;
    const char *first = NULL;
    for (size_t i = 0; i < tree_count(tree, actor); i++) {
        struct slice spelt = tree_key(tree, actor, i);
        if (ex_is_marker(spelt) || tree_find(tree, blank, spelt) != SIZE_MAX)
            continue;
        const char *key = arena_text(&model->arena, spelt);
        bool is_carried = key && model->ex->is_ruby && carry_field(model, actors, key, blank);
        first = first || is_carried ? first : key;
    }
    return first;
}

static const char *add_foreign_keys(struct model *model, struct node *blank)
{
    struct node *actors = ex_find(model->ex, AT_ACTOR_DATA);
    for (size_t i = 0; i < ex_length(model->ex, actors); i++) {
        struct node *actor = ex_at(model->ex, actors, i);
        const char *key = foreign_key(model, actors, actor, blank);
        /* In Ruby only the fields that all have count, and so the first actor has them. */
        if (key || (model->ex->is_ruby && node_is(actor, JSON_OBJECT)))
            return key;
    }
    return NULL;
}

struct node *actor_blank(struct model *model, const struct record *record)
{
    struct node *blank = stock_blank(model, record);
    if (model->ex->is_ruby)
        add_foreign_keys(model, blank);
    return blank;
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
    return add_foreign_keys(model, stock_blank(model, &nobody));
}
