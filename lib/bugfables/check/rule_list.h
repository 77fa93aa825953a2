/* The rules that a Bug Fables save can break. Each row gives an enum rule and its
 * struct rule_info, so this is included once for each, with RULE defined. */
/* clang-format off */
RULE(OUT_OF_RANGE, .id = "out-of-range")
RULE(OVER_CAP, .id = "over-cap")
RULE(UNPARSABLE_FIELD, "unparsable-field", SEVERITY_ERROR,
     "A field of a Bug Fables save has the wrong type",
     "The game fails to load the save. Only the first on each line is reported.",
     "Store a value of the right type.")
RULE(SHORT_LINE, "short-line", SEVERITY_ERROR,
     "A line of a Bug Fables save lacks fields",
     "The game fails to load a save that lacks a field which it reads by position. A list "
     "that is shorter than any version writes is a warning.",
     "Restore the line from a backup.")
RULE(COMMA_DECIMAL, "comma-decimal", SEVERITY_ERROR,
     "A Bug Fables position has decimal commas",
     "An editor wrote numbers in its user's locale, which shifts the rest of line 1.",
     "Write the position with points; savecheck --fix does if there is only one reading.")
RULE(SWAPPED_LINES, "swapped-lines", SEVERITY_ERROR,
     "Two lines of a Bug Fables save have changed places",
     "The load fails, or reads one list as the other. This can be told among lines 12 and 14"
     " to 17, by their types and lengths.",
     "Exchange them, as savecheck --fix does.")
RULE(UNPLAYABLE_PARTY, "unplayable-party", SEVERITY_ERROR,
     "Bug Fables cannot play this party",
     "It is empty, has a stranger or a member twice, or is Leif with one other, whose "
     "battles hang when Leif leads.",
     "Make it Vi and Kabbu, or Vi, Kabbu and Leif.")
RULE(MISALIGNED_PARTY, "misaligned-party", SEVERITY_WARNING,
     "A Bug Fables party is stored out of order",
     "Battles start in another order than the party walks in.",
     "Store Vi, Kabbu and Leif in that order.")
RULE(PARTY_FLAG, "party-flag", SEVERITY_WARNING,
     "Flag 16 disagrees with the Bug Fables party",
     "The flag says that Leif fights, and later scenes expect him.",
     "Add or remove Leif with saveedit, or change the flag.")
RULE(STAT_AGAINST_BONUSES, "stat-against-bonuses", SEVERITY_WARNING,
     "A Bug Fables stat does not follow from the bonus records",
     "The game computes base HP, attack, defence and TP again on loading, so the stored "
     "value is lost. Max MP stays, but a respec refunds only the records.",
     "Raise stats with saveedit's bonus.")
RULE(MP_AGAINST_MEDALS, "mp-against-medals", SEVERITY_WARNING,
     "Free MP in a Bug Fables save does not match the medals",
     "The game never computes it again. Most costs are not known, and then only too much "
     "free MP, or less than none, is found.",
     "Unequip every medal, and set free MP to max MP.")
RULE(BAD_UPGRADE, "bad-upgrade", SEVERITY_WARNING,
     "Bug Fables 1.2.0 would upgrade this save wrongly",
     "That happens if flag 681 is on and 715 off, and flagstring 13 is blank or flag 673 is "
     "on.",
     "Keep a copy, and do not load it in version 1.2.0.")
/* clang-format on */
