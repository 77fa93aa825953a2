/* What the rules about maps, events and assets mean. */
#include "core/check/rules.h"

const struct rule_info event_rule_infos[RULE_COUNT] = {
    [RULE_MISSING_EVENT] = {
        "missing-event", SEVERITY_WARNING,
        "A command names an event that its map does not have",
        "The command finds nobody, and does nothing or reads 0. An error in Get Location Info, "
        "which crashes. Common events are not judged, since any map may call them.",
        "Choose another event, unless a plugin creates this one.",
    },
    [RULE_MISSING_LABEL] = {
        "missing-label", SEVERITY_WARNING,
        "A jump names no label of its own list",
        "The next command runs instead. Letter case and spaces count.",
        "Add the label, or correct the name.",
    },
    [RULE_DUPLICATE_LABEL] = {
        "duplicate-label", SEVERITY_NOTE,
        "A jump's label occurs twice in a list",
        "Every jump goes to the first.",
        "Rename one of them.",
    },
    [RULE_BROKEN_BLOCK] = {
        "broken-block", SEVERITY_WARNING,
        "Commands do not nest properly",
        "An error for Repeat Above without its Loop, which crashes or never ends. A warning for a"
        " loop that is not closed, and for a branch or a line without its head. A note for a "
        "wrong indent, and for another block that is not closed.",
        "Restore the missing command, or delete the stray one.",
    },
    [RULE_CHOICE_MISMATCH] = {
        "choice-mismatch", SEVERITY_WARNING,
        "Choices and their branches disagree",
        "A choice without a When branch does nothing, and a branch without a choice never runs.",
        "Open Show Choices in the editor and confirm it.",
    },
    [RULE_UNTERMINATED_LIST] = {
        "unterminated-list", SEVERITY_NOTE,
        "A list of commands or a move route does not end with code 0",
        "An error if the list stops inside a branch, since skipping that crashes, or if an event "
        "waits for the route. A warning for another Set Movement Route.",
        "Add a command with code 0 at indent 0.",
    },
    [RULE_TILE_COUNT] = {
        "tile-count", SEVERITY_WARNING,
        "A map's tiles do not match its size",
        "A map has six values a tile. With fewer, tiles are blank or misplaced. More is a note.",
        "Correct the width and height, or restore the tiles.",
    },
    [RULE_MAP_CYCLE] = {
        "map-cycle", SEVERITY_WARNING,
        "A map is its own ancestor in MapInfos.json",
        "The game does not read the tree, but the maps of the cycle have no place in it.",
        "Set the parentId of one of them to 0.",
    },
    [RULE_UNLISTED_MAP] = {
        "unlisted-map", SEVERITY_NOTE,
        "A map's file has no entry in MapInfos.json",
        "The game can load it, but the editor does not show it.",
        "List the map, or delete the file.",
    },
    [RULE_MISSING_ASSET] = {
        "missing-asset", SEVERITY_ERROR,
        "An image, sound or font is absent",
        "The game stops with a load error when it first needs the file. In a database record, "
        "which may be unused, and in an empty folder, this is a warning. Only the kinds of file"
        " that lie beside the data are checked. Where some file names are not UTF-8, as in a "
        "zip from Japanese Windows, only names in ASCII are.",
        "Add the file, or choose another in the editor.",
    },
    [RULE_ASSET_CASE] = {
        "asset-case", SEVERITY_WARNING,
        "A file's name differs in letter case",
        "Windows finds the file. Linux and web servers do not, and the game stops there.",
        "Rename the file to the spelling in the data.",
    },
    [RULE_UNUSED_ASSET] = {
        "unused-asset", SEVERITY_NOTE,
        "Nothing names an image or sound",
        "Its name is nowhere in the data, the plugins or their settings. A script that builds "
        "names from parts could still use it. It is checked only on request.",
        "Delete the file, once you are sure.",
    },
    [RULE_MISSING_PLUGIN] = {
        "missing-plugin", SEVERITY_ERROR,
        "An enabled plugin has no file",
        "The game stops with a load error as it starts.",
        "Add the file to js/plugins, or turn the plugin off.",
    },
    [RULE_TRANSLATED_ASSET] = {
        "translated-asset", SEVERITY_WARNING,
        "A mod names a file that is new to the game",
        "The base game never names it and the mod does not ship it. Usually a translation took "
        "the name for text.",
        "Restore the base game's name, or ship the file.",
    },
    [RULE_TRANSLATED_SCRIPT] = {
        "translated-script", SEVERITY_WARNING,
        "A mod's code is the base game's, respelt",
        "Outside its strings it differs only in spaces within names, capitals, or full-width or"
        " curly punctuation, as after machine translation.",
        "Restore the code, and translate only its strings.",
    },
    [RULE_SCRIPT_SYNTAX] = {
        "script-syntax", SEVERITY_WARNING,
        "A script cannot be parsed",
        "It has an unbalanced bracket, an unclosed string, comment, template or regular "
        "expression, a missing operand or operator, or a typographic mark outside a string. The "
        "game crashes on reaching it. That is an error if js/plugins.js shows that no plugin "
        "could catch it, and a note if a plugin could be joining neighbouring Script commands. "
        "Scripts are never run, and other faults of grammar are not found.",
        "Correct the script, and keep each block within one Script command.",
    },
    [RULE_FORMULA_SYNTAX] = {
        "formula-syntax", SEVERITY_WARNING,
        "A damage formula cannot be parsed",
        "It has one of the faults that script-syntax lists. The engine hides the error, and the "
        "formula gives 0.",
        "Correct the formula.",
    },
    [RULE_ENDLESS_CALL] = {
        "endless-call", SEVERITY_ERROR,
        "A common event always calls itself",
        "No branch, jump or script stands before the call, which may pass through other common "
        "events. The game crashes at 100 nested calls.",
        "Use a Loop, or put the call in a Conditional Branch.",
    },
    [RULE_ENDLESS_AUTORUN] = {
        "endless-autorun", SEVERITY_WARNING,
        "An autorun page cannot end",
        "Neither it nor anything that runs beside it can change the event's page, erase it or "
        "leave the map, so the player cannot move again. Events with a note are not judged.",
        "End it with Erase Event, or with a self switch that a later page waits for.",
    },
    [RULE_HIDDEN_PAGE] = {
        "hidden-page", SEVERITY_NOTE,
        "A later page always hides a page that has commands",
        "The last page whose conditions hold is the active one. Plugins add conditions, so the "
        "rule is quiet if the later page has a comment or the event has a note. Events of over 64"
        " pages are not judged.",
        "Give the later page a further condition, or reorder the pages.",
    },
    [RULE_DEAD_COMMAND] = {
        "dead-command", SEVERITY_NOTE,
        "Commands follow Exit Event Processing",
        "They are in the same block as the exit and no label leads to them, so they never run.",
        "Move them before the exit, or delete them.",
    },
    [RULE_UNSET_SWITCH] = {
        "unset-switch", SEVERITY_NOTE,
        "A switch is tested, but nothing turns it on",
        "The rule is quiet if a file cannot be read, if a script or plugin command may set "
        "switches by a computed id, or if the number occurs in any script, plugin command, "
        "comment, note or plugin parameter. A plugin's own code is not read.",
        "Turn the switch on somewhere, or remove the test.",
    },
    [RULE_UNSET_SELF_SWITCH] = {
        "unset-self-switch", SEVERITY_NOTE,
        "An event tests a self switch that it never turns on",
        "The rule is quiet if the event has a note or a comment, if its map has a Script or "
        "plugin command, if a common event that it may call sets that letter, or if a script or "
        "plugin could be naming the letter or the event.",
        "Add a Control Self Switch command, or correct the letter.",
    },
    [RULE_UNREACHABLE_MAP] = {
        "unreachable-map", SEVERITY_NOTE,
        "Nothing leads to a map that has events",
        "It is not a starting map, and no other map, common event or troop transfers to it. The "
        "rule is quiet if any transfer goes by variables, and for the same reasons as "
        "unset-switch.",
        "Add a transfer, or delete the map.",
    },
};
