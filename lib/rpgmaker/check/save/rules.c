/* What the rules about saves mean. */
#include "core/check/rules.h"

const struct rule_info save_rule_infos[RULE_COUNT] = {
    [RULE_LOST_CLASS] = {
        "lost-class", SEVERITY_ERROR,
        "An object in a save does not name a class that the game has",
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
    [RULE_WRONG_ENCODING] = {
        "wrong-encoding", SEVERITY_ERROR,
        "A slot is stored in a form that the game does not read",
        "Its format is not the global file's, or it is an MZ save in plain zlib or with a byte "
        "order mark.",
        "Encode it with saveconv.",
    },
    [RULE_UNPARSABLE_FIELD] = {
        "unparsable-field", SEVERITY_ERROR,
        "A field of a Bug Fables save has the wrong type",
        "The game fails to load the save. Only the first on each line is reported.",
        "Store a value of the right type.",
    },
    [RULE_SHORT_LINE] = {
        "short-line", SEVERITY_ERROR,
        "A line of a Bug Fables save lacks fields",
        "The game fails to load a save that lacks a field which it reads by position. A list "
        "that is shorter than any version writes is a warning.",
        "Restore the line from a backup.",
    },
    [RULE_COMMA_DECIMAL] = {
        "comma-decimal", SEVERITY_ERROR,
        "A Bug Fables position has decimal commas",
        "An editor wrote numbers in its user's locale, which shifts the rest of line 1.",
        "Write the position with points; savecheck --fix does if there is only one reading.",
    },
    [RULE_SWAPPED_LINES] = {
        "swapped-lines", SEVERITY_ERROR,
        "Two lines of a Bug Fables save have changed places",
        "The load fails, or reads one list as the other. This can be told among lines 12 and 14"
        " to 17, by their types and lengths.",
        "Exchange them, as savecheck --fix does.",
    },
    [RULE_UNPLAYABLE_PARTY] = {
        "unplayable-party", SEVERITY_ERROR,
        "Bug Fables cannot play this party",
        "It is empty, has a stranger or a member twice, or is Leif with one other, whose "
        "battles hang when Leif leads.",
        "Make it Vi and Kabbu, or Vi, Kabbu and Leif.",
    },
    [RULE_MISALIGNED_PARTY] = {
        "misaligned-party", SEVERITY_WARNING,
        "A Bug Fables party is stored out of order",
        "Battles start in another order than the party walks in.",
        "Store Vi, Kabbu and Leif in that order.",
    },
    [RULE_PARTY_FLAG] = {
        "party-flag", SEVERITY_WARNING,
        "Flag 16 disagrees with the Bug Fables party",
        "The flag says that Leif fights, and later scenes expect him.",
        "Add or remove Leif with saveedit, or change the flag.",
    },
    [RULE_STAT_AGAINST_BONUSES] = {
        "stat-against-bonuses", SEVERITY_WARNING,
        "A Bug Fables stat does not follow from the bonus records",
        "The game computes base HP, attack, defence and TP again on loading, so the stored "
        "value is lost. Max MP stays, but a respec refunds only the records.",
        "Raise stats with saveedit's bonus.",
    },
    [RULE_MP_AGAINST_MEDALS] = {
        "mp-against-medals", SEVERITY_WARNING,
        "Free MP in a Bug Fables save does not match the medals",
        "The game never computes it again. Most costs are not known, and then only too much "
        "free MP, or less than none, is found.",
        "Unequip every medal, and set free MP to max MP.",
    },
    [RULE_BAD_UPGRADE] = {
        "bad-upgrade", SEVERITY_WARNING,
        "Bug Fables 1.2.0 would upgrade this save wrongly",
        "That happens if flag 681 is on and 715 off, and flagstring 13 is blank or flag 673 is "
        "on.",
        "Keep a copy, and do not load it in version 1.2.0.",
    },
};
