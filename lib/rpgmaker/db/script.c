#include "rpgmaker/db/script.h"

#include "rpgmaker/db/script_lexer.h"

/* A call whose first argument is an id, or a list that an id indexes. */
struct idiom {
    const char *name;
    int bracket;
    rpg_table to;
    const char *owner; /* What must come before the dot, if that matters. */
    bool writes;
};

static const struct idiom idioms[] = {
    { "value", '(', RPG_SWITCHES, "$gameSwitches", false },
    { "value", '(', RPG_VARIABLES, "$gameVariables", false },
    { "setValue", '(', RPG_SWITCHES, "$gameSwitches", true },
    { "setValue", '(', RPG_VARIABLES, "$gameVariables", true },
    { "_data", '[', RPG_SWITCHES, "$gameSwitches", false },
    { "_data", '[', RPG_VARIABLES, "$gameVariables", false },
    { "_data", '[', RPG_ACTORS, "$gameActors", false },
    { "actor", '(', RPG_ACTORS, "$gameActors", false },
    { "addActor", '(', RPG_ACTORS, "$gameParty", false },
    { "removeActor", '(', RPG_ACTORS, "$gameParty", false },
    { "setup", '(', RPG_TROOPS, "BattleManager", false },
    { "reserveTransfer", '(', RPG_MAPS, NULL, false },
    { "reserveCommonEvent", '(', RPG_COMMON_EVENTS, NULL, false },
    { "changeTileset", '(', RPG_TILESETS, "$gameMap", false },
    { "changeClass", '(', RPG_CLASSES, NULL, false },
    { "addState", '(', RPG_STATES, NULL, false },
    { "addNewState", '(', RPG_STATES, NULL, false },
    { "removeState", '(', RPG_STATES, NULL, false },
    { "eraseState", '(', RPG_STATES, NULL, false },
    { "isStateAffected", '(', RPG_STATES, NULL, false },
    { "isStateResist", '(', RPG_STATES, NULL, false },
    { "stateRate", '(', RPG_STATES, NULL, false },
    { "learnSkill", '(', RPG_SKILLS, NULL, false },
    { "forgetSkill", '(', RPG_SKILLS, NULL, false },
    { "hasSkill", '(', RPG_SKILLS, NULL, false },
    { "isLearnedSkill", '(', RPG_SKILLS, NULL, false },
    { "forceAction", '(', RPG_SKILLS, NULL, false },
    { "elementRate", '(', RPG_ELEMENTS, NULL, false },
    { "requestAnimation", '(', RPG_ANIMATIONS, NULL, false },
    { "startAnimation", '(', RPG_ANIMATIONS, NULL, false },
    { "$dataActors", '[', RPG_ACTORS, NULL, false },
    { "$dataClasses", '[', RPG_CLASSES, NULL, false },
    { "$dataSkills", '[', RPG_SKILLS, NULL, false },
    { "$dataItems", '[', RPG_ITEMS, NULL, false },
    { "$dataWeapons", '[', RPG_WEAPONS, NULL, false },
    { "$dataArmors", '[', RPG_ARMORS, NULL, false },
    { "$dataEnemies", '[', RPG_ENEMIES, NULL, false },
    { "$dataTroops", '[', RPG_TROOPS, NULL, false },
    { "$dataStates", '[', RPG_STATES, NULL, false },
    { "$dataAnimations", '[', RPG_ANIMATIONS, NULL, false },
    { "$dataTilesets", '[', RPG_TILESETS, NULL, false },
    { "$dataCommonEvents", '[', RPG_COMMON_EVENTS, NULL, false },
};

static const struct idiom ruby_idioms[] = {
    { "$game_switches", '[', RPG_SWITCHES, NULL, false },
    { "$game_variables", '[', RPG_VARIABLES, NULL, false },
    { "$game_actors", '[', RPG_ACTORS, NULL, false },
    { "add_actor", '(', RPG_ACTORS, "$game_party", false },
    { "remove_actor", '(', RPG_ACTORS, "$game_party", false },
    { "setup", '(', RPG_TROOPS, "BattleManager", false },
    { "reserve_transfer", '(', RPG_MAPS, NULL, false },
    { "reserve_common_event", '(', RPG_COMMON_EVENTS, NULL, false },
    { "change_tileset", '(', RPG_TILESETS, "$game_map", false },
    { "change_class", '(', RPG_CLASSES, NULL, false },
    { "add_state", '(', RPG_STATES, NULL, false },
    { "add_new_state", '(', RPG_STATES, NULL, false },
    { "remove_state", '(', RPG_STATES, NULL, false },
    { "erase_state", '(', RPG_STATES, NULL, false },
    { "state?", '(', RPG_STATES, NULL, false },
    { "state_resist?", '(', RPG_STATES, NULL, false },
    { "state_rate", '(', RPG_STATES, NULL, false },
    { "learn_skill", '(', RPG_SKILLS, NULL, false },
    { "forget_skill", '(', RPG_SKILLS, NULL, false },
    { "force_action", '(', RPG_SKILLS, NULL, false },
    { "element_rate", '(', RPG_ELEMENTS, NULL, false },
    { "$data_actors", '[', RPG_ACTORS, NULL, false },
    { "$data_classes", '[', RPG_CLASSES, NULL, false },
    { "$data_skills", '[', RPG_SKILLS, NULL, false },
    { "$data_items", '[', RPG_ITEMS, NULL, false },
    { "$data_weapons", '[', RPG_WEAPONS, NULL, false },
    { "$data_armors", '[', RPG_ARMORS, NULL, false },
    { "$data_enemies", '[', RPG_ENEMIES, NULL, false },
    { "$data_troops", '[', RPG_TROOPS, NULL, false },
    { "$data_states", '[', RPG_STATES, NULL, false },
    { "$data_animations", '[', RPG_ANIMATIONS, NULL, false },
    { "$data_tilesets", '[', RPG_TILESETS, NULL, false },
    { "$data_common_events", '[', RPG_COMMON_EVENTS, NULL, false },
};

static const struct idiom formula_variable = { "v", '[', RPG_VARIABLES, NULL, false };

/* The tokens around the one being looked at: owner . NAME ( id ) = = */
enum { BEHIND = 2, AHEAD = 5, WINDOW = BEHIND + 1 + AHEAD };

struct window {
    struct token tokens[WINDOW];
    size_t read;
};

/* An offset from -BEHIND to AHEAD. */
static const struct token *token_at(const struct window *window, int offset)
{
    return &window->tokens[(window->read + (size_t)(BEHIND + offset)) % WINDOW];
}

static bool mark_at(const struct window *window, int offset, int mark)
{
    const struct token *token = token_at(window, offset);
    return token->kind == TOKEN_MARK && token->value == mark;
}

static inline bool name_at(const struct window *window, int offset, const char *name)
{
    const char *found = token_at(window, offset)->name;
    return found[0] == name[0] && memcmp(found, name, strlen(name) + 1) == 0;
}

/* Whether the bracket at the offset starts with an id and nothing more. */
static bool id_follows(const struct window *window, int bracket)
{
    return token_at(window, bracket + 1)->kind == TOKEN_ID &&
           (mark_at(window, bracket + 2, ')') || mark_at(window, bracket + 2, ']') ||
            mark_at(window, bracket + 2, ','));
}

/* Ruby's calls need no brackets: b.add_state 4 */
static bool bare_id_follows(const struct window *window)
{
    return token_at(window, 1)->kind == TOKEN_ID &&
           (token_at(window, 2)->kind != TOKEN_MARK || mark_at(window, 2, ';') ||
            mark_at(window, 2, ',') || mark_at(window, 2, ')') || mark_at(window, 2, '}'));
}

static const struct idiom *idiom_at(const struct window *window, struct script_text text,
                                    bool is_bare)
{
    bool is_member = mark_at(window, -1, '.');
    if (text.is_formula && !is_member && name_at(window, 0, "v") && mark_at(window, 1, '['))
        return &formula_variable;
    size_t count = text.is_ruby ? COUNT_OF(ruby_idioms) : COUNT_OF(idioms);
    for (size_t i = 0; i < count; i++) {
        const struct idiom *idiom = text.is_ruby ? &ruby_idioms[i] : &idioms[i];
        bool fits = is_bare ? idiom->bracket == '(' : mark_at(window, 1, idiom->bracket);
        if (fits && name_at(window, 0, idiom->name) &&
            (!idiom->owner || (is_member && name_at(window, -2, idiom->owner))))
            return idiom;
    }
    return NULL;
}

/* Whether "=", "+=", "++" or the like follows the indexed element. */
static bool is_assigned(const struct window *window)
{
    const struct token *next = token_at(window, 4);
    if (mark_at(window, 4, '='))
        return !mark_at(window, 5, '=');
    return next->kind == TOKEN_MARK && next->value > 0 && next->value < 0x80 &&
           strchr("+-*/%|&^", next->value) && mark_at(window, 5, '=');
}

static unsigned reach_at(const struct window *window)
{
    if (name_at(window, 0, "$gameSwitches")) {
        bool is_literal = name_at(window, 2, "setValue") || name_at(window, 2, "_data");
        bool is_plain = name_at(window, 2, "value") || (is_literal && id_follows(window, 3));
        return is_plain ? 0 : REACH_SWITCHES;
    }
    if (name_at(window, 0, "$gameSelfSwitches"))
        return name_at(window, 2, "value") ? 0 : REACH_SELF_SWITCHES;
    if (name_at(window, 0, "reserveTransfer"))
        return id_follows(window, 1) ? 0 : REACH_MAPS;
    /* These make up code, or an event command, as the game runs. */
    bool makes_code = name_at(window, 0, "eval") || name_at(window, 0, "Function") ||
                      name_at(window, 0, "Game_Interpreter") || name_at(window, 0, "setupChild");
    return makes_code ? REACH_ALL : 0;
}

static unsigned ruby_reach_at(const struct window *window)
{
    if (name_at(window, 0, "$game_switches"))
        return id_follows(window, 1) ? 0 : REACH_SWITCHES;
    if (name_at(window, 0, "$game_self_switches"))
        return REACH_SELF_SWITCHES;
    if (name_at(window, 0, "reserve_transfer"))
        return id_follows(window, 1) ? 0 : REACH_MAPS;
    bool makes_code = name_at(window, 0, "eval") || name_at(window, 0, "Game_Interpreter") ||
                      name_at(window, 0, "EventCommand");
    return makes_code ? REACH_ALL : 0;
}

struct script_summary script_scan(struct script_text text, mention_fn *found, void *context)
{
    struct script_lexer lexer;
    struct window window = { 0 };
    unsigned reach = 0;
    script_lexer_start(&lexer, text);
    do {
        script_lexer_next(&lexer, &window.tokens[window.read++ % WINDOW]);
        if (token_at(&window, 0)->kind != TOKEN_NAME)
            continue;
        reach |= text.is_ruby ? ruby_reach_at(&window) : reach_at(&window);
        bool is_bare = text.is_ruby && bare_id_follows(&window);
        const struct idiom *idiom =
            is_bare || id_follows(&window, 1) ? idiom_at(&window, text, is_bare) : NULL;
        if (!idiom)
            continue;
        const struct token *id = token_at(&window, is_bare ? 1 : 2);
        bool is_stored = idiom->to == RPG_SWITCHES || idiom->to == RPG_VARIABLES;
        bool writes = idiom->writes || (is_stored && idiom->bracket == '[' && is_assigned(&window));
        uint32_t start = (uint32_t)(id->digits.data - json_spelling(id->line).data);
        found(context, &(struct mention){ id->line, idiom->to, id->value, writes, start,
                                          (uint32_t)id->digits.size });
    } while (window.read <= AHEAD || token_at(&window, 0)->kind != TOKEN_END);
    return (struct script_summary){ text, !lexer.guessed, lexer.guessed ? REACH_ALL : reach };
}
