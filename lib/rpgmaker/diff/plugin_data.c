/* Changes to what plugins keep in a save: the keys that no engine has of its own. */
#include "rpgmaker/diff/diff.h"
#include "json/locate.h"
#include "json/ruby_keys.h"

enum { LISTED_PLACES = 12 };

/* DataManager.makeSaveContents */
static const char root_keys[] =
    "system screen timer switches variables selfSwitches actors party map player ";

/* Game_System */
static const char system_keys[] =
    "_saveEnabled _menuEnabled _encounterEnabled _formationEnabled _battleCount _winCount "
    "_escapeCount _saveCount _versionId _savefileId _framesOnSave _bgmOnSave _bgsOnSave "
    "_windowTone _battleBgm _victoryMe _defeatMe _savedBgm _walkingBgm ";

/* Game_Party */
static const char party_keys[] =
    "_inBattle _gold _steps _lastItem _menuActorId _targetActorId _actors _items _weapons "
    "_armors ";

/* Game_Map */
static const char map_keys[] =
    "_interpreter _mapId _tilesetId _events _commonEvents _vehicles _displayX _displayY "
    "_nameDisplay _scrollDirection _scrollRest _scrollSpeed _parallaxName _parallaxZero "
    "_parallaxLoopX _parallaxLoopY _parallaxSx _parallaxSy _parallaxX _parallaxY "
    "_battleback1Name _battleback2Name _needsRefresh _tileEvents tileEvents ";

/* Game_Actor */
static const char actor_keys[] =
    "_hp _mp _tp _hidden _paramPlus _states _stateTurns _stateSteps _buffs _buffTurns "
    "_actions _speed _result _actionState _lastTargetIndex _animations _damagePopup "
    "_effectType _motionType _weaponImageId _motionRefresh _selected _tpbState _tpbChargeTime "
    "_tpbCastTime _tpbIdleTime _tpbTurnCount _tpbTurnEnd _actorId _name _nickname _profile "
    "_classId _level _characterName _characterIndex _faceName _faceIndex _battlerName _exp "
    "_skills _equips _actionInputIndex _lastMenuSkill _lastBattleSkill _lastCommandSymbol ";

/* What VX Ace, VX or XP has in any of those objects, and MV has not. */
static const char ruby_keys[] =
    "@header characters frames bgm bgs message self_switches troop "
    /* Game_System */
    "@save_disabled @menu_disabled @encounter_disabled @formation_disabled @timer @timer_working "
    "@magic_number @message_frame @message_position @map_interpreter @battle_interpreter "
    "@playing_bgm @playing_bgs @memorized_bgm @memorized_bgs @windowskin_name "
    /* Game_Party */
    "@last_item_id @last_actor_index @last_target_index "
    /* Game_Map */
    "@map @screen @passages @priorities @terrain_tags @margin_x @margin_y @tileset_name "
    "@autotile_names @panorama_name @panorama_hue @battleback_name @fog_name @fog_hue @fog_opacity "
    "@fog_blend_type @fog_zoom @fog_sx @fog_sy @fog_ox @fog_oy @fog_tone @fog_tone_target "
    "@fog_tone_duration @fog_opacity_duration @fog_opacity_target "
    /* Game_Actor */
    "@battler_hue @character_hue @guarding @animation_id @animation_mirror @animation_hit "
    "@sprite_effect_type @last_skill @last_skill_id @sp @exp_list @weapon_id @armor1_id @armor2_id "
    "@armor3_id @armor4_id @maxhp_plus @maxmp_plus @maxsp_plus @atk_plus @def_plus @spi_plus "
    "@agi_plus @str_plus @dex_plus @int_plus @states_turn @immortal @action @current_action "
    "@white_flash @blink @collapse @skipped @missed @evaded @critical @absorbed @hp_damage "
    "@mp_damage @damage @damage_pop @added_states @removed_states @remained_states "
    "@state_changed ";

struct places {
    struct value_diff diff;
    struct buffer list;
    size_t count;
};

static bool is_among(struct slice key, const char *keys)
{
    for (const char *end; (end = strchr(keys, ' ')); keys = end + 1) {
        struct slice listed = slice_between(keys, end);
        struct ruby_key ruby =
            slice_starts(key, "@") ? ruby_key_of(listed) : (struct ruby_key){ 0 };
        if (slice_equal(key, listed) || (ruby.size > 0 && slice_equal(key, ruby_key_slice(&ruby))))
            return true;
    }
    return false;
}

static void add_places(struct places *places, const char *pointer, const char *stock_keys)
{
    struct value_diff *diff = &places->diff;
    struct pair objects = pair_find(diff, pointer);
    if (!objects.old || !objects.new || pair_is_untouched(diff, objects))
        return;
    struct keyed_pairs members = pair_members(diff, objects);
    for (size_t i = 0; i < members.count; i++) {
        struct keyed_pair member = members.items[i];
        bool equal = ex_is_marker(member.key) || is_among(member.key, stock_keys) ||
                     (diff->new->is_ruby &&is_among(member.key, ruby_keys));
        /* What is too deep to compare may have changed, and is listed. */
        if (equal ||
            (values_equal(diff, pair_resolve(diff, member.stored), &equal) == RPG_OK && equal))
            continue;
        if (places->count++ >= LISTED_PLACES)
            continue;
        buffer_printf(&places->list, "%s%s", places->count > 1 ? ", " : "",
                      ex_spell(diff->new, pointer, diff->arena));
        json_pointer_add_on_one_line(&places->list, member.key);
    }
}

rpg_status note_plugin_data(rpg_save *old, rpg_save *new, struct doc notes, rpg_error *err)
{
    struct arena arena = { 0 };
    struct places places = { .diff = { .old = &old->ex, .new = &new->ex, .arena = &arena } };
    add_places(&places, "", root_keys);
    add_places(&places, AT_SYSTEM, system_keys);
    add_places(&places, AT_PARTY, party_keys);
    size_t actors = pair_length(&places.diff, pair_find(&places.diff, AT_ACTOR_DATA));
    for (size_t id = 1; id < actors; id++) {
        const char *pointer = arena_printf(&arena, AT_ACTOR_DATA "/%zu", id);
        if (pointer)
            add_places(&places, pointer, actor_keys);
    }
    add_places(&places, AT_MAP, map_keys);
    if (places.count > LISTED_PLACES)
        buffer_printf(&places.list, " and %zu more", places.count - LISTED_PLACES);
    if (places.count > 0)
        doc_printf(notes, NULL,
                   "changes to %s' data are left out, at %s; savediff --all lists them",
                   new->ex.is_ruby ? "scripts" : "plugins", buffer_text(&places.list));
    rpg_status status = places.list.failed ? fail_memory(err) : arena_status(&arena, err);
    buffer_free(&places.list);
    arena_free(&arena);
    return status;
}
