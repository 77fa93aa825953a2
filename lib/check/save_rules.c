/* What the rules about saves mean. */
#include "check/rules.h"

const struct rule_info save_rule_infos[RULE_COUNT] = {
    [RULE_LOST_CLASS] = {
        "lost-class", SEVERITY_ERROR,
        "An object in a save does not name its class",
        "JsonEx finds the class in the \"@\" key. Without it the object has no methods, and the "
        "game crashes on calling one.",
        "Put the key back, as savecheck --fix does.",
    },
    [RULE_DANGLING_REFERENCE] = {
        "dangling-reference", SEVERITY_WARNING,
        "A reference in a save leads to no object",
        "An \"@r\" names an \"@c\" that is not there, and loads as undefined. If the engine "
        "needs that value, its absence is also reported as an error.",
        "Restore the save from a backup, or store a value there.",
    },
    [RULE_REPEATED_OBJECT_ID] = {
        "repeated-object-id", SEVERITY_WARNING,
        "Two objects in a save have one id",
        "References to that \"@c\" all lead to the object that is decoded last. A note if there "
        "are none.",
        "Remove the id from the object that was copied.",
    },
    [RULE_DELETED_EVENT] = {
        "deleted-event", SEVERITY_ERROR,
        "A save holds an event that its map no longer has",
        "The game rebuilds the map only if System.json has a new versionId. Otherwise it keeps "
        "the event, and crashes on reading its pages.",
        "Drop the event from the save, or save the project in the editor.",
    },
    [RULE_OVER_CAP] = {
        "over-cap", SEVERITY_WARNING,
        "Gold, a count, HP, MP or TP in a save is over its cap",
        "The value drops to the cap when it next changes. Not checked where plugins are at "
        "work.",
        "Lower the value, or name the game's own cap with --limit.",
    },
    [RULE_LEVEL_AGAINST_EXP] = {
        "level-against-exp", SEVERITY_WARNING,
        "A saved actor's level does not match the experience",
        "The level follows the experience at the next gain. Not checked where plugins are at "
        "work.",
        "Set the experience to what the level needs.",
    },
    [RULE_WIPED_OUT] = {
        "wiped-out", SEVERITY_ERROR,
        "Nobody in a saved party is alive",
        "The game is over as the save loads. A warning where plugins are at work, since some "
        "prevent that.",
        "Revive the party.",
    },
    [RULE_STALE_LINEUP] = {
        "stale-lineup", SEVERITY_WARNING,
        "A party plugin's battle positions disagree with the party",
        "Battles follow _battleMembers, so an actor who has left still fights. A note if only "
        "the order differs.",
        "Fill the positions from the front of the party.",
    },
    [RULE_PARTY_COPY_DIFFERS] = {
        "party-copy-differs", SEVERITY_WARNING,
        "A plugin's copy of the party differs from the party",
        "HIME_PartyManager loads its own copy, so a change to the other is lost.",
        "Make the change again with saveedit, which writes both.",
    },
    [RULE_UNLISTED_SLOT] = {
        "unlisted-slot", SEVERITY_WARNING,
        "The global file does not list a slot",
        "The game shows the slot as empty, will not load it, and saves over it without asking.",
        "Copy the save to a slot with saveedit --to-slot.",
    },
};
