/* What the rules about files and records mean. */
#include "core/check/rules.h"

const struct rule_info record_rule_infos[RULE_COUNT] = {
    [RULE_MISSING_FILE] = {
        "missing-file", SEVERITY_ERROR,
        "A data file is absent",
        "The game stops at a loading error if it lacks a database file. A map that is listed in"
        " MapInfos.json but has no file is a warning, since only a transfer to it fails.",
        "Restore the file under its exact name, or delete the map from the editor's tree.",
    },
    [RULE_UNREADABLE_FILE] = {
        "unreadable-file", SEVERITY_ERROR,
        "A data file cannot be read",
        "The system refused to read the file, the archive that holds it is damaged, or it is "
        "compressed or encrypted. Nothing in it was checked.",
        "Check that it is an ordinary file that you may read, and unpack or decrypt it if need be.",
    },
    [RULE_INVALID_JSON] = {
        "invalid-json", SEVERITY_ERROR,
        "A data file is not JSON",
        "The game cannot load the file. References into it are not checked until it is mended.",
        "Correct the text at the given position, or restore the file from a backup.",
    },
    [RULE_MERGE_CONFLICT] = {
        "merge-conflict", SEVERITY_ERROR,
        "A data file holds merge conflict markers",
        "A merge was left unfinished, and the game cannot load the file.",
        "Keep one side of each conflict and delete the marker lines.",
    },
    [RULE_UNSETTLED_MERGE] = {
        "unsettled-merge", SEVERITY_ERROR,
        "A merge left conflicts beside a data file",
        "The data holds our side of each conflict, and lacks their work.",
        "Copy what you want of theirs from the .conflicts file, then remove it.",
    },
    [RULE_OVER_LIMIT] = {
        "over-limit", SEVERITY_ERROR,
        "A data file is too large or too deeply nested",
        "The file is over 256 MiB or nests more than 512 levels, and was not checked. The "
        "editor writes no such file.",
        "Restore the file from a backup.",
    },
    [RULE_MISSING_FIELD] = {
        "missing-field", SEVERITY_WARNING,
        "A standard field or a command's parameter is absent",
        "An error where the engine reads into the field, as with traits. A warning for a number, "
        "and a note for text or a flag.",
        "Add the field, or open the record in the editor and save.",
    },
    [RULE_WRONG_TYPE] = {
        "wrong-type", SEVERITY_WARNING,
        "A value has the wrong type",
        "An error where the engine reads into the value. A number stored as text is a warning: "
        "adding to it joins digits.",
        "Store the type that the message names.",
    },
    [RULE_OUT_OF_RANGE] = {
        "out-of-range", SEVERITY_WARNING,
        "A number is outside its range",
        "The stock engine gives the number no meaning, though a plugin may.",
        "Choose a value in the range that the message gives.",
    },
    [RULE_SHORT_LIST] = {
        "short-list", SEVERITY_WARNING,
        "A list has too few entries",
        "The engine reads past the end. That crashes for a class's parameter curves and for "
        "system sounds, and elsewhere gives NaN.",
        "Add the missing entries.",
    },
    [RULE_UNKNOWN_CODE] = {
        "unknown-code", SEVERITY_NOTE,
        "A trait, effect, drop, condition or command has an unknown code",
        "The stock engine ignores the code, though a plugin may use it.",
        "Correct the code, unless a plugin defines it.",
    },
    [RULE_WRONG_ID] = {
        "wrong-id", SEVERITY_ERROR,
        "A record's id is not its position",
        "The engine finds records by position but stores skills, items and equipment by id, so "
        "one turns into another. For other records it is a warning. Of a run of records that "
        "are all out by the same amount, the first is reported.",
        "Put null in the place of a deleted record, or correct the id.",
    },
    [RULE_MISSING_ACTOR] = {
        "missing-actor", SEVERITY_WARNING,
        "A reference names no actor",
        "The starting party and the battle test leave the actor out, and a condition on the "
        "actor never holds.",
        "Choose another actor, or restore this one.",
    },
    [RULE_MISSING_CLASS] = {
        "missing-class", SEVERITY_ERROR,
        "A reference names no class",
        "The game crashes when anything first mentions an actor of that class. A warning if the"
        " actor has no name and is not in the starting party.",
        "Choose another class, or restore this one.",
    },
    [RULE_MISSING_SKILL] = {
        "missing-skill", SEVERITY_WARNING,
        "A reference names no skill",
        "An error in Force Action, and if an actor of the class would learn it by gaining a "
        "level, since both crash. Elsewhere it does nothing. The engine also uses skill 1 for "
        "Attack and skill 2 for Guard.",
        "Choose another skill, or restore this one.",
    },
    [RULE_MISSING_ITEM] = {
        "missing-item", SEVERITY_ERROR,
        "A reference names no item",
        "An enemy that drops it crashes the game at the victory. In a condition, a command or a "
        "shop it is a warning.",
        "Choose another item, or restore this one.",
    },
    [RULE_MISSING_WEAPON] = {
        "missing-weapon", SEVERITY_ERROR,
        "A reference names no weapon",
        "An enemy that drops it crashes the game at the victory. In starting equipment, a command"
        " or a shop it is a warning.",
        "Choose another weapon, or restore this one.",
    },
    [RULE_MISSING_ARMOR] = {
        "missing-armor", SEVERITY_ERROR,
        "A reference names no armor",
        "An enemy that drops it crashes the game at the victory. In starting equipment, a command"
        " or a shop it is a warning.",
        "Choose another armor, or restore this one.",
    },
    [RULE_MISSING_ENEMY] = {
        "missing-enemy", SEVERITY_WARNING,
        "A reference names no enemy",
        "The troop fights without that member, and its pages then aim at the wrong members. An "
        "error in Enemy Transform, which crashes.",
        "Choose another enemy, or restore this one.",
    },
    [RULE_MISSING_TROOP] = {
        "missing-troop", SEVERITY_WARNING,
        "A reference names no troop",
        "An encounter or a battle is skipped, and the battle test crashes.",
        "Choose another troop, or restore this one.",
    },
    [RULE_MISSING_STATE] = {
        "missing-state", SEVERITY_WARNING,
        "A reference names no state",
        "The trait, effect or condition does nothing. The lack of state 1 is an error, since "
        "nobody can die.",
        "Choose another state, or restore this one.",
    },
    [RULE_MISSING_ANIMATION] = {
        "missing-animation", SEVERITY_WARNING,
        "A reference names no animation",
        "The skill, item or weapon is used without one. A command that shows it is an error in "
        "MV, which crashes.",
        "Choose another animation, or restore this one.",
    },
    [RULE_MISSING_TILESET] = {
        "missing-tileset", SEVERITY_ERROR,
        "A reference names no tileset",
        "Every tile of the map can be walked on, and an event that shows a tile crashes the game."
        " So does Change Tileset.",
        "Choose another tileset, or restore this one.",
    },
    [RULE_MISSING_COMMON_EVENT] = {
        "missing-common-event", SEVERITY_ERROR,
        "A reference names no common event",
        "MV crashes when the skill or item is used. MZ ignores the effect, and both ignore a call"
        " from an event, so those are warnings.",
        "Choose another common event, or restore this one.",
    },
    [RULE_MISSING_MAP] = {
        "missing-map", SEVERITY_ERROR,
        "A reference names no map",
        "The game stops at a start or a transfer on a map that has no file. For a vehicle it is a"
        " warning, and for a parent in the map tree a note.",
        "Choose another map, or restore this one.",
    },
    [RULE_MISSING_SWITCH] = {
        "missing-switch", SEVERITY_WARNING,
        "A reference names no switch",
        "The engine drops writes to a switch past the last one, so it is always off.",
        "Choose another switch, or raise the maximum in the editor.",
    },
    [RULE_MISSING_VARIABLE] = {
        "missing-variable", SEVERITY_WARNING,
        "A reference names no variable",
        "The engine drops writes to a variable past the last one, so it is always 0.",
        "Choose another variable, or raise the maximum in the editor.",
    },
    [RULE_MISSING_ELEMENT] = {
        "missing-element", SEVERITY_WARNING,
        "A reference names no element",
        "The element has no name. A note for a skill's or item's damage, which still works.",
        "Choose another element, or raise the maximum in the editor.",
    },
    [RULE_MISSING_SKILL_TYPE] = {
        "missing-skill-type", SEVERITY_WARNING,
        "A reference names no skill type",
        "The skill type has no name to show in menus. A note for a skill's own type.",
        "Choose another skill type, or raise the maximum in the editor.",
    },
    [RULE_MISSING_WEAPON_TYPE] = {
        "missing-weapon-type", SEVERITY_WARNING,
        "A reference names no weapon type",
        "The editor cannot show the type. A note for a weapon's own type and a skill's required"
        " one.",
        "Choose another weapon type, or raise the maximum in the editor.",
    },
    [RULE_MISSING_ARMOR_TYPE] = {
        "missing-armor-type", SEVERITY_WARNING,
        "A reference names no armor type",
        "The editor cannot show the type. A note for an armor's own type.",
        "Choose another armor type, or raise the maximum in the editor.",
    },
    [RULE_MISSING_EQUIPMENT_TYPE] = {
        "missing-equipment-type", SEVERITY_WARNING,
        "A reference names no equipment type",
        "No actor has a slot of that type, so the equipment cannot be worn.",
        "Choose another equipment type, or raise the maximum in the editor.",
    },
    [RULE_BAD_LEVEL] = {
        "bad-level", SEVERITY_ERROR,
        "An actor's levels do not fit the class",
        "A starting level below 1 or past the class's curves gives NaN for experience or stats."
        " A maximum past the curves, or below the starting level, is a warning.",
        "Keep both levels from 1 to 99, with the maximum no lower than the start.",
    },
    [RULE_FLAT_EXP_CURVE] = {
        "flat-exp-curve", SEVERITY_WARNING,
        "A class's levels need no experience",
        "An actor of the class jumps to the maximum level at the first gain of experience.",
        "Give the curve a base or an extra value above 0.",
    },
    [RULE_UNWEARABLE_EQUIPMENT] = {
        "unwearable-equipment", SEVERITY_WARNING,
        "An actor cannot wear a piece of starting equipment",
        "The engine destroys the piece when it creates the actor. Actors whose slots a note tag"
        " rearranges are not checked.",
        "Give the actor or the class the trait for that type, or choose other equipment.",
    },
    [RULE_RESISTS_DEATH] = {
        "resists-death", SEVERITY_WARNING,
        "An enemy, or the death state itself, resists state 1",
        "The enemy survives at 0 HP, so damage cannot win the battle. State 1 resisting itself "
        "is an error: the first death overflows the stack.",
        "Remove the trait, unless an event ends the battle.",
    },
    [RULE_EMPTY_TROOP] = {
        "empty-troop", SEVERITY_WARNING,
        "An encounter is with a troop that has no members",
        "The battle is won as soon as it starts.",
        "Add a member, or remove the encounter.",
    },
    [RULE_EMPTY_PARTY] = {
        "empty-party", SEVERITY_WARNING,
        "The starting party is empty",
        "The player is invisible, and loses any battle at once, until an event adds an actor.",
        "Add an actor, unless the opening event does.",
    },
    [RULE_DUPLICATE_MEMBER] = {
        "duplicate-member", SEVERITY_WARNING,
        "An actor is in the starting party twice",
        "The engine keeps both entries, and they share one actor's HP and equipment.",
        "Remove one of them.",
    },
    [RULE_OUTSIDE_MAP] = {
        "outside-map", SEVERITY_WARNING,
        "A position is outside its map",
        "After a start or a transfer the player may be stuck, and a vehicle cannot be reached. A "
        "note for an event, which may be hidden there on purpose.",
        "Set the position again in the editor.",
    },
};
