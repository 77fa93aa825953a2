/* What can be found wrong. A rule's id never changes; rpgkit-rules(5) has an entry for each. */
#ifndef RPG_CORE_CHECK_RULES_H
#define RPG_CORE_CHECK_RULES_H

#include <rpgkit/game.h>

enum severity { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR, SEVERITY_COUNT };

extern const char *const severity_names[SEVERITY_COUNT];

enum rule {
    RULE_MISSING_FILE,
    RULE_UNREADABLE_FILE,
    RULE_INVALID_JSON,
    RULE_MERGE_CONFLICT,
    RULE_UNSETTLED_MERGE,
    RULE_OVER_LIMIT,
    RULE_MISSING_FIELD,
    RULE_WRONG_TYPE,
    RULE_OUT_OF_RANGE,
    RULE_SHORT_LIST,
    RULE_UNKNOWN_CODE,
    RULE_WRONG_ID,
    RULE_MISSING_ACTOR, /* From here, one for each rpg_table, in its order. */
    RULE_MISSING_CLASS,
    RULE_MISSING_SKILL,
    RULE_MISSING_ITEM,
    RULE_MISSING_WEAPON,
    RULE_MISSING_ARMOR,
    RULE_MISSING_ENEMY,
    RULE_MISSING_TROOP,
    RULE_MISSING_STATE,
    RULE_MISSING_ANIMATION,
    RULE_MISSING_TILESET,
    RULE_MISSING_COMMON_EVENT,
    RULE_MISSING_MAP,
    RULE_MISSING_SWITCH,
    RULE_MISSING_VARIABLE,
    RULE_MISSING_ELEMENT,
    RULE_MISSING_SKILL_TYPE,
    RULE_MISSING_WEAPON_TYPE,
    RULE_MISSING_ARMOR_TYPE,
    RULE_MISSING_EQUIPMENT_TYPE,
    RULE_BAD_LEVEL,
    RULE_FLAT_EXP_CURVE,
    RULE_UNWEARABLE_EQUIPMENT,
    RULE_RESISTS_DEATH,
    RULE_EMPTY_TROOP,
    RULE_EMPTY_PARTY,
    RULE_DUPLICATE_MEMBER,
    RULE_OUTSIDE_MAP,
    RULE_MISSING_EVENT,
    RULE_MISSING_LABEL,
    RULE_DUPLICATE_LABEL,
    RULE_BROKEN_BLOCK,
    RULE_CHOICE_MISMATCH,
    RULE_UNTERMINATED_LIST,
    RULE_TILE_COUNT,
    RULE_MAP_CYCLE,
    RULE_UNLISTED_MAP,
    RULE_MISSING_ASSET, /* From here, those about other files than the data. */
    RULE_ASSET_CASE,
    RULE_UNUSED_ASSET,
    RULE_MISSING_PLUGIN,
    RULE_TRANSLATED_ASSET,
    RULE_TRANSLATED_SCRIPT,
    RULE_SCRIPT_SYNTAX,
    RULE_FORMULA_SYNTAX,
    RULE_ENDLESS_CALL,
    RULE_ENDLESS_AUTORUN,
    RULE_HIDDEN_PAGE,
    RULE_DEAD_COMMAND,
    RULE_UNSET_SWITCH,
    RULE_UNSET_SELF_SWITCH,
    RULE_UNREACHABLE_MAP,
    RULE_LOST_CLASS, /* From here, those that only a save can break. */
    RULE_DANGLING_REFERENCE,
    RULE_REPEATED_OBJECT_ID,
    RULE_DELETED_EVENT,
    RULE_OVER_CAP,
    RULE_LEVEL_AGAINST_EXP,
    RULE_WIPED_OUT,
    RULE_STALE_LINEUP,
    RULE_PARTY_COPY_DIFFERS,
    RULE_UNLISTED_SLOT,
    RULE_WRONG_ENCODING,
    RULE_UNPARSABLE_FIELD, /* From here, those of Bug Fables. */
    RULE_SHORT_LINE,
    RULE_COMMA_DECIMAL,
    RULE_SWAPPED_LINES,
    RULE_UNPLAYABLE_PARTY,
    RULE_MISALIGNED_PARTY,
    RULE_PARTY_FLAG,
    RULE_STAT_AGAINST_BONUSES,
    RULE_MP_AGAINST_MEDALS,
    RULE_BAD_UPGRADE,
    RULE_COUNT
};

struct rule_info {
    const char *id;
    enum severity severity; /* The usual one. */
    const char *summary;
    const char *explanation;
    const char *remedy;
};

/* Each rule has a row in one of these. */
extern const struct rule_info record_rule_infos[RULE_COUNT];
extern const struct rule_info event_rule_infos[RULE_COUNT];
extern const struct rule_info save_rule_infos[RULE_COUNT];

const struct rule_info *rule_info_of(enum rule rule);

/* The rule for a dangling reference into a table. */
static inline enum rule missing_rule(rpg_table table)
{
    return (enum rule)(RULE_MISSING_ACTOR + (int)table);
}

#endif
