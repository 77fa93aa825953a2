/* The rules that an RPG Maker game or save can break. Each row gives an enum rule and its
 * struct rule_info, so this is included once for each, with RULE defined. */
/* clang-format off */
RULE(MISSING_FILE, "missing-file", SEVERITY_ERROR,
     "A data file is absent",
     "The game stops at a loading error if it lacks a database file. A map that is listed in"
     " MapInfos.json but has no file is a warning, since only a transfer to it fails.",
     "Restore the file under its exact name, or delete the map from the editor's tree.")
RULE(UNREADABLE_FILE, "unreadable-file", SEVERITY_ERROR,
     "A data file cannot be read",
     "The system refused to read the file, the archive that holds it is damaged, or it is "
     "compressed or encrypted. Nothing in it was checked.",
     "Check that it is an ordinary file that you may read, and unpack or decrypt it if need be.")
RULE(INVALID_JSON, "invalid-json", SEVERITY_ERROR,
     "A data file is not JSON",
     "The game cannot load the file. References into it are not checked until it is mended.",
     "Restore the file from a backup, or correct the text if a position is given.")
RULE(INVALID_MARSHAL, "invalid-marshal", SEVERITY_ERROR,
     "A data file is not Ruby's Marshal data",
     "VX Ace, VX or XP cannot load the file. References into it are not checked until it is "
     "mended.",
     "Restore the file from a backup.")
RULE(MERGE_CONFLICT, "merge-conflict", SEVERITY_ERROR,
     "A data file holds merge conflict markers",
     "A merge was left unfinished, and the game cannot load the file.",
     "Keep one side of each conflict and delete the marker lines.")
RULE(UNSETTLED_MERGE, "unsettled-merge", SEVERITY_ERROR,
     "A merge left conflicts beside a data file",
     "The data holds our side of each conflict, and lacks their work.",
     "Copy what you want of theirs from the .conflicts file, then remove it.")
RULE(OVER_LIMIT, "over-limit", SEVERITY_ERROR,
     "A data file is too large or too deeply nested",
     "The file is over 256 MiB or nests more than 512 levels, and was not checked. The "
     "editor writes no such file.",
     "Restore the file from a backup.")
RULE(MISSING_FIELD, "missing-field", SEVERITY_WARNING,
     "A standard field or a command's parameter is absent",
     "An error where the engine reads into the field, as with traits. A warning for a number, "
     "and a note for text or a flag.",
     "Add the field, or open the record in the editor and save.")
RULE(WRONG_TYPE, "wrong-type", SEVERITY_WARNING,
     "A value has the wrong type",
     "An error where the engine reads into the value. A number stored as text is a warning: "
     "adding to it joins digits.",
     "Store the type that the message names.")
RULE(OUT_OF_RANGE, "out-of-range", SEVERITY_WARNING,
     "A number is outside its range",
     "The stock engine gives the number no meaning, though a plugin may.",
     "Choose a value in the range that the message gives.")
RULE(SHORT_LIST, "short-list", SEVERITY_WARNING,
     "A list has too few entries",
     "The engine reads past the end. That crashes for a class's parameter curves and for "
     "system sounds, and elsewhere gives NaN.",
     "Add the missing entries.")
RULE(UNKNOWN_CODE, "unknown-code", SEVERITY_NOTE,
     "A trait, effect, drop, condition or command has an unknown code",
     "The stock engine ignores the code, though a plugin may use it.",
     "Correct the code, unless a plugin defines it.")
RULE(WRONG_ID, "wrong-id", SEVERITY_ERROR,
     "A record's id is not its position",
     "The engine finds records by position but stores skills, items and equipment by id, so "
     "one turns into another. For other records it is a warning. Of a run of records that "
     "are all out by the same amount, the first is reported.",
     "Put null in the place of a deleted record, or correct the id.")

/* From here, one for each rpg_table, in its order. */
RULE(MISSING_ACTOR, "missing-actor", SEVERITY_WARNING,
     "A reference names no actor",
     "The starting party and the battle test leave the actor out, and a condition on the "
     "actor never holds.",
     "Choose another actor, or restore this one.")
RULE(MISSING_CLASS, "missing-class", SEVERITY_ERROR,
     "A reference names no class",
     "The game crashes when anything first mentions an actor of that class. A warning if the"
     " actor has no name and is not in the starting party.",
     "Choose another class, or restore this one.")
RULE(MISSING_SKILL, "missing-skill", SEVERITY_WARNING,
     "A reference names no skill",
     "An error in Force Action, and if an actor of the class would learn it by gaining a "
     "level, since both crash. Elsewhere it does nothing. The engine also uses skill 1 for "
     "Attack and skill 2 for Guard.",
     "Choose another skill, or restore this one.")
RULE(MISSING_ITEM, "missing-item", SEVERITY_ERROR,
     "A reference names no item",
     "An enemy that drops it crashes the game at the victory. In a condition, a command or a "
     "shop it is a warning.",
     "Choose another item, or restore this one.")
RULE(MISSING_WEAPON, "missing-weapon", SEVERITY_ERROR,
     "A reference names no weapon",
     "An enemy that drops it crashes the game at the victory. In starting equipment, a command"
     " or a shop it is a warning.",
     "Choose another weapon, or restore this one.")
RULE(MISSING_ARMOR, "missing-armor", SEVERITY_ERROR,
     "A reference names no armor",
     "An enemy that drops it crashes the game at the victory. In starting equipment, a command"
     " or a shop it is a warning.",
     "Choose another armor, or restore this one.")
RULE(MISSING_ENEMY, "missing-enemy", SEVERITY_WARNING,
     "A reference names no enemy",
     "The troop fights without that member, and its pages then aim at the wrong members. An "
     "error in Enemy Transform, which crashes.",
     "Choose another enemy, or restore this one.")
RULE(MISSING_TROOP, "missing-troop", SEVERITY_WARNING,
     "A reference names no troop",
     "An encounter or a battle is skipped, and the battle test crashes.",
     "Choose another troop, or restore this one.")
RULE(MISSING_STATE, "missing-state", SEVERITY_WARNING,
     "A reference names no state",
     "The trait, effect or condition does nothing. The lack of state 1 is an error, since "
     "nobody can die.",
     "Choose another state, or restore this one.")
RULE(MISSING_ANIMATION, "missing-animation", SEVERITY_WARNING,
     "A reference names no animation",
     "The skill, item or weapon is used without one. A command that shows it is an error in "
     "MV, which crashes.",
     "Choose another animation, or restore this one.")
RULE(MISSING_TILESET, "missing-tileset", SEVERITY_ERROR,
     "A reference names no tileset",
     "Every tile of the map can be walked on, and an event that shows a tile crashes the game."
     " So does Change Tileset.",
     "Choose another tileset, or restore this one.")
RULE(MISSING_COMMON_EVENT, "missing-common-event", SEVERITY_ERROR,
     "A reference names no common event",
     "MV crashes when the skill or item is used. MZ ignores the effect, and both ignore a call"
     " from an event, so those are warnings.",
     "Choose another common event, or restore this one.")
RULE(MISSING_MAP, "missing-map", SEVERITY_ERROR,
     "A reference names no map",
     "The game stops at a start or a transfer on a map that has no file. For a vehicle it is a"
     " warning, and for a parent in the map tree a note.",
     "Choose another map, or restore this one.")
RULE(MISSING_SWITCH, "missing-switch", SEVERITY_WARNING,
     "A reference names no switch",
     "The engine drops writes to a switch past the last one, so it is always off.",
     "Choose another switch, or raise the maximum in the editor.")
RULE(MISSING_VARIABLE, "missing-variable", SEVERITY_WARNING,
     "A reference names no variable",
     "The engine drops writes to a variable past the last one, so it is always 0.",
     "Choose another variable, or raise the maximum in the editor.")
RULE(MISSING_ELEMENT, "missing-element", SEVERITY_WARNING,
     "A reference names no element",
     "The element has no name. A note for a skill's or item's damage, which still works.",
     "Choose another element, or raise the maximum in the editor.")
RULE(MISSING_SKILL_TYPE, "missing-skill-type", SEVERITY_WARNING,
     "A reference names no skill type",
     "The skill type has no name to show in menus. A note for a skill's own type.",
     "Choose another skill type, or raise the maximum in the editor.")
RULE(MISSING_WEAPON_TYPE, "missing-weapon-type", SEVERITY_WARNING,
     "A reference names no weapon type",
     "The editor cannot show the type. A note for a weapon's own type and a skill's required"
     " one.",
     "Choose another weapon type, or raise the maximum in the editor.")
RULE(MISSING_ARMOR_TYPE, "missing-armor-type", SEVERITY_WARNING,
     "A reference names no armor type",
     "The editor cannot show the type. A note for an armor's own type.",
     "Choose another armor type, or raise the maximum in the editor.")
RULE(MISSING_EQUIPMENT_TYPE, "missing-equipment-type", SEVERITY_WARNING,
     "A reference names no equipment type",
     "No actor has a slot of that type, so the equipment cannot be worn.",
     "Choose another equipment type, or raise the maximum in the editor.")
RULE(BAD_LEVEL, "bad-level", SEVERITY_ERROR,
     "An actor's levels do not fit the class",
     "A starting level below 1 or past the class's curves gives NaN for experience or stats."
     " A maximum past the curves, or below the starting level, is a warning.",
     "Keep both levels from 1 to 99, with the maximum no lower than the start.")
RULE(FLAT_EXP_CURVE, "flat-exp-curve", SEVERITY_WARNING,
     "A class's levels need no experience",
     "An actor of the class jumps to the maximum level at the first gain of experience.",
     "Give the curve a base or an extra value above 0.")
RULE(UNWEARABLE_EQUIPMENT, "unwearable-equipment", SEVERITY_WARNING,
     "An actor cannot wear a piece of starting equipment",
     "The engine destroys the piece when it creates the actor. Actors whose slots a note tag"
     " rearranges are not checked.",
     "Give the actor or the class the trait for that type, or choose other equipment.")
RULE(RESISTS_DEATH, "resists-death", SEVERITY_WARNING,
     "An enemy, or the death state itself, resists state 1",
     "The enemy survives at 0 HP, so damage cannot win the battle. State 1 resisting itself "
     "is an error: the first death overflows the stack.",
     "Remove the trait, unless an event ends the battle.")
RULE(EMPTY_TROOP, "empty-troop", SEVERITY_WARNING,
     "An encounter is with a troop that has no members",
     "The battle is won as soon as it starts.",
     "Add a member, or remove the encounter.")
RULE(EMPTY_PARTY, "empty-party", SEVERITY_WARNING,
     "The starting party is empty",
     "The player is invisible, and loses any battle at once, until an event adds an actor.",
     "Add an actor, unless the opening event does.")
RULE(DUPLICATE_MEMBER, "duplicate-member", SEVERITY_WARNING,
     "An actor is in the starting party twice",
     "The engine keeps both entries, and they share one actor's HP and equipment.",
     "Remove one of them.")
RULE(OUTSIDE_MAP, "outside-map", SEVERITY_WARNING,
     "A position is outside its map",
     "After a start or a transfer the player may be stuck, and a vehicle cannot be reached. A "
     "note for an event, which may be hidden there on purpose.",
     "Set the position again in the editor.")
RULE(MISSING_EVENT, "missing-event", SEVERITY_WARNING,
     "A command names an event that its map does not have",
     "The command finds nobody, and does nothing or reads 0. An error in Get Location Info, "
     "which crashes. Common events are not judged, since any map may call them.",
     "Choose another event, unless a plugin creates this one.")
RULE(MISSING_LABEL, "missing-label", SEVERITY_WARNING,
     "A jump names no label of its own list",
     "The next command runs instead. Letter case and spaces count.",
     "Add the label, or correct the name.")
RULE(DUPLICATE_LABEL, "duplicate-label", SEVERITY_NOTE,
     "A jump's label occurs twice in a list",
     "Every jump goes to the first.",
     "Rename one of them.")
RULE(BROKEN_BLOCK, "broken-block", SEVERITY_WARNING,
     "Commands do not nest properly",
     "An error for Repeat Above without its Loop, which crashes or never ends. A warning for a"
     " loop that is not closed, and for a branch or a line without its head. A note for a "
     "wrong indent, and for another block that is not closed.",
     "Restore the missing command, or delete the stray one.")
RULE(CHOICE_MISMATCH, "choice-mismatch", SEVERITY_WARNING,
     "Choices and their branches disagree",
     "A choice without a When branch does nothing, and a branch without a choice never runs.",
     "Open Show Choices in the editor and confirm it.")
RULE(UNTERMINATED_LIST, "unterminated-list", SEVERITY_NOTE,
     "A list of commands or a move route does not end with code 0",
     "An error if the list stops inside a branch, since skipping that crashes, or if an event "
     "waits for the route. A warning for another Set Movement Route.",
     "Add a command with code 0 at indent 0.")
RULE(TILE_COUNT, "tile-count", SEVERITY_WARNING,
     "A map's tiles do not match its size",
     "A map has six values a tile, or four in VX Ace. With fewer, tiles are blank or misplaced. "
     "More is a note.",
     "Correct the width and height, or restore the tiles.")
RULE(MAP_CYCLE, "map-cycle", SEVERITY_WARNING,
     "A map is its own ancestor in MapInfos.json",
     "The game does not read the tree, but the maps of the cycle have no place in it.",
     "Set the parentId of one of them to 0.")
RULE(UNLISTED_MAP, "unlisted-map", SEVERITY_NOTE,
     "A map's file has no entry in MapInfos.json",
     "The game can load it, but the editor does not show it.",
     "List the map, or delete the file.")

/* From here, those about other files than the data. */
RULE(MISSING_ASSET, "missing-asset", SEVERITY_ERROR,
     "An image, sound or font is absent",
     "The game stops with a load error when it first needs the file. In a database record, "
     "which may be unused, and in an empty folder, this is a warning. Only the kinds of file"
     " that lie beside the data are checked. Where some file names are not UTF-8, as in a "
     "zip from Japanese Windows, only names in ASCII are.",
     "Add the file, or choose another in the editor.")
RULE(ASSET_CASE, "asset-case", SEVERITY_WARNING,
     "A file's name differs in letter case",
     "Windows finds the file. Linux and web servers do not, and the game stops there.",
     "Rename the file to the spelling in the data.")
RULE(UNUSED_ASSET, "unused-asset", SEVERITY_NOTE,
     "Nothing names an image or sound",
     "Its name is nowhere in the data, the plugins or their settings, and no plugin seems to "
     "build it from parts. It is checked only on request.",
     "Delete the file, once you are sure.")
RULE(MISSING_PLUGIN, "missing-plugin", SEVERITY_ERROR,
     "An enabled plugin has no file",
     "The game stops with a load error as it starts.",
     "Add the file to js/plugins, or turn the plugin off.")
RULE(BROKEN_PLUGIN_LIST, "broken-plugin-list", SEVERITY_ERROR,
     "js/plugins.js is absent, or would not run",
     "The game does not start, or starts without its plugins. Comments, unquoted keys and "
     "trailing commas are allowed. No other rule about plugins is checked until it is mended.",
     "Correct the text at the given position, or restore the file.")
RULE(PLUGIN_ORDER, "plugin-order", SEVERITY_WARNING,
     "A plugin lacks its base, or is out of order",
     "Its header's @base names a plugin that is absent or off, or its @base, @orderAfter or "
     "@orderBefore disagrees with the list.",
     "Turn the base on, or move the plugin in the Plugin Manager.")
RULE(DUPLICATE_PLUGIN, "duplicate-plugin", SEVERITY_NOTE,
     "A plugin is enabled twice",
     "The engine loads it once, with the first entry's settings. Dividers do not count.",
     "Remove the later entry.")
RULE(UNKNOWN_PLUGIN_COMMAND, "unknown-plugin-command", SEVERITY_WARNING,
     "No enabled plugin takes a plugin command",
     "The command does nothing. In MZ it names a plugin that is off or absent. In MV no "
     "enabled plugin's source or settings hold its first word, and the rule is quiet if one of "
     "them is obfuscated or cannot be read.",
     "Turn the plugin on, or correct or delete the command.")
RULE(TRANSLATED_ASSET, "translated-asset", SEVERITY_WARNING,
     "A mod names a file that is new to the game",
     "The base game never names it and the mod does not ship it. Usually a translation took "
     "the name for text.",
     "Restore the base game's name, or ship the file.")
RULE(TRANSLATED_TAG, "translated-tag", SEVERITY_WARNING,
     "A mod damaged a tag in a note",
     "The base game's note has a tag that the mod's has respelt, so its plugin no "
     "longer finds it.",
     "Restore the tag as the base game spells it.")
RULE(TRANSLATED_COMMAND, "translated-command", SEVERITY_WARNING,
     "A mod damaged a plugin command",
     "The mod respelt a word that the base game's command has, so its plugin no longer knows "
     "it.",
     "Restore the command, and translate only what the player reads.")
RULE(TRANSLATED_SCRIPT, "translated-script", SEVERITY_WARNING,
     "A mod's code is the base game's, respelt",
     "Outside its strings it differs only in spaces within names, capitals, or full-width or"
     " curly punctuation, as after machine translation.",
     "Restore the code, and translate only its strings.")
RULE(SCRIPT_SYNTAX, "script-syntax", SEVERITY_WARNING,
     "A script cannot be parsed",
     "A JavaScript compiler rejects it, and the game crashes on reaching it. That is an error "
     "if js/plugins.js shows that no plugin could catch it, and a note if a plugin could be "
     "joining neighbouring Script commands. The script is not run.",
     "Correct the script, and keep each block within one Script command.")
RULE(FORMULA_SYNTAX, "formula-syntax", SEVERITY_WARNING,
     "A damage formula cannot be parsed",
     "A JavaScript compiler rejects it. The engine hides the error, and the formula gives 0.",
     "Correct the formula.")
RULE(SCRIPT_THROWS, "script-throws", SEVERITY_ERROR,
     "A script throws as the game starts",
     "With --run, a plugin does not compile, or throws as it loads, at boot or in a new game. "
     "It is a warning where the cause may be that the scripts run outside a browser.",
     "Correct the script, or turn the plugin off.")
RULE(FORMULA_FAILS, "formula-fails", SEVERITY_WARNING,
     "A damage formula throws or gives no number",
     "With --run, it was tried in a new game with the plugins loaded, and failed for actors "
     "and enemies alike. The engine hides the error, and the formula gives 0.",
     "Correct the formula.")
RULE(ENDLESS_CALL, "endless-call", SEVERITY_ERROR,
     "A common event always calls itself",
     "No branch, jump or script stands before the call, which may pass through other common "
     "events. The game crashes at 100 nested calls.",
     "Use a Loop, or put the call in a Conditional Branch.")
RULE(ENDLESS_AUTORUN, "endless-autorun", SEVERITY_WARNING,
     "An autorun page cannot end",
     "Neither it nor anything that runs beside it can change the event's page, erase it or "
     "leave the map, so the player cannot move again. Events with a note are not judged.",
     "End it with Erase Event, or with a self switch that a later page waits for.")
RULE(HIDDEN_PAGE, "hidden-page", SEVERITY_NOTE,
     "A later page always hides a page that has commands",
     "The last page whose conditions hold is the active one. Plugins add conditions, so the "
     "rule is quiet if the later page has a comment or the event has a note. Events of over 64"
     " pages are not judged.",
     "Give the later page a further condition, or reorder the pages.")
RULE(DEAD_COMMAND, "dead-command", SEVERITY_NOTE,
     "Commands follow Exit Event Processing",
     "They are in the same block as the exit and no label leads to them, so they never run.",
     "Move them before the exit, or delete them.")
RULE(TEXT_OVERFLOW, "text-overflow", SEVERITY_NOTE,
     "A line of a message is wider than its window",
     "The engine cuts the line off. Checked only with the stock font, and only if no enabled "
     "plugin may change the font, the screen or how messages are laid out. Names and variables "
     "count as empty.",
     "Break the line, or shorten it.")
RULE(BLOCKED_ARRIVAL, "blocked-arrival", SEVERITY_NOTE,
     "A transfer puts the player on a tile that cannot be left",
     "No step from it succeeds, and no event is within reach. The rule is quiet if the "
     "transferring page goes on to move the player, if an autorun or parallel event may, or if "
     "Through, a vehicle, a script or a plugin may give a way out. It needs js/plugins.js, and "
     "judges a page's last transfer.",
     "Choose another tile, or make this one passable.")
RULE(UNSHOWN_PICTURE, "unshown-picture", SEVERITY_NOTE,
     "A picture is moved, rotated or tinted while it is not shown",
     "The command does nothing: its list has erased the picture, or nothing else shows it and "
     "the list does so only later, if at all. The rule needs js/plugins.js, and is quiet if a "
     "script or plugin may show pictures.",
     "Show the picture first, or correct its number.")
RULE(UNSET_SWITCH, "unset-switch", SEVERITY_NOTE,
     "A switch is tested, but nothing turns it on",
     "The rule is quiet if a file cannot be read, if a script or plugin command may set "
     "switches by a computed id, or if the number occurs in any script, plugin command, "
     "comment, note or plugin parameter. A plugin's own code is not read.",
     "Turn the switch on somewhere, or remove the test.")
RULE(UNSET_SELF_SWITCH, "unset-self-switch", SEVERITY_NOTE,
     "An event tests a self switch that it never turns on",
     "The rule is quiet if the event has a note or a comment, if its map has a Script or "
     "plugin command, if a common event that it may call sets that letter, or if a script or "
     "plugin could be naming the letter or the event.",
     "Add a Control Self Switch command, or correct the letter.")
RULE(UNREACHABLE_MAP, "unreachable-map", SEVERITY_NOTE,
     "Nothing leads to a map that has events",
     "It is not a starting map, and no other map, common event or troop transfers to it. The "
     "rule is quiet if any transfer goes by variables, and for the same reasons as "
     "unset-switch.",
     "Add a transfer, or delete the map.")

/* From here, those that only a save can break. */
RULE(LOST_CLASS, "lost-class", SEVERITY_ERROR,
     "An object in a save does not name a class that the game has",
     "JsonEx finds the class in the \"@\" key. Without it the object has no methods, and the "
     "game crashes on calling one.",
     "Put the key back, as savecheck --fix does.")
RULE(DANGLING_REFERENCE, "dangling-reference", SEVERITY_WARNING,
     "A reference in a save leads to no object",
     "An \"@r\" names an \"@c\" that is not there, and loads as undefined. If the engine "
     "needs that value, its absence is also reported as an error.",
     "Restore the save from a backup, or store a value there.")
RULE(REPEATED_OBJECT_ID, "repeated-object-id", SEVERITY_WARNING,
     "Two objects in a save have one id",
     "References to that \"@c\" all lead to the object that is decoded last. A note if there "
     "are none.",
     "Remove the id from the object that was copied.")
RULE(DELETED_EVENT, "deleted-event", SEVERITY_ERROR,
     "A save holds an event that its map no longer has",
     "The game rebuilds the map only if System.json has a new versionId. Otherwise it keeps "
     "the event, and crashes on reading its pages.",
     "Drop the event from the save, or save the project in the editor.")
RULE(OVER_CAP, "over-cap", SEVERITY_WARNING,
     "Gold, a count, HP, MP or TP in a save is over its cap",
     "The value drops to the cap when it next changes. Under stock rules, not checked where "
     "plugins are at work.",
     "Lower the value, or name the game's own cap with --limit.")
RULE(LEVEL_AGAINST_EXP, "level-against-exp", SEVERITY_WARNING,
     "A saved actor's level does not match the experience",
     "The level follows the experience at the next gain. Not checked where plugins are at "
     "work.",
     "Set the experience to what the level needs.")
RULE(WIPED_OUT, "wiped-out", SEVERITY_ERROR,
     "Nobody in a saved party is alive",
     "The game is over as the save loads. A warning where plugins are at work, since some "
     "prevent that.",
     "Revive the party.")
RULE(STALE_LINEUP, "stale-lineup", SEVERITY_WARNING,
     "A party plugin's battle positions disagree with the party",
     "Battles follow _battleMembers, so an actor who has left still fights. A note if only "
     "the order differs.",
     "Fill the positions from the front of the party.")
RULE(PARTY_COPY_DIFFERS, "party-copy-differs", SEVERITY_WARNING,
     "A plugin's copy of the party differs from the party",
     "HIME_PartyManager loads its own copy, so a change to the other is lost.",
     "Make the change again with saveedit, which writes both.")
RULE(UNLISTED_SLOT, "unlisted-slot", SEVERITY_WARNING,
     "The global file does not list a slot",
     "The game shows the slot as empty, will not load it, and saves over it without asking.",
     "Copy the save to a slot with saveedit --to-slot.")
RULE(WRONG_ENCODING, "wrong-encoding", SEVERITY_ERROR,
     "A slot is stored in a form that the game does not read",
     "Its format is not the global file's, or it is an MZ save in plain zlib or with a byte "
     "order mark.",
     "Encode it with saveconv.")
RULE(LOAD_FAILS, "load-fails", SEVERITY_ERROR,
     "The game's scripts throw as they load a save",
     "Often a plugin that is newer than the save takes its own part of it for granted. A warning "
     "if they throw only as the map starts, since the stand-in for the browser may be the cause. "
     "Checked only under the game's own rules.",
     "Give the save what the script expects, or make the script do without it.")
/* clang-format on */
