/* Authors copy events, so a game may hold one short script many thousands of times. */
#pragma once

#include "rpgmaker/db/script.h"

enum { MEMO_SLOTS = 256, MEMO_TEXT = 200, MEMO_MENTIONS = 6 };

/* What recent scripts of one line were found to hold. Zeroed, it is empty. One for each thread. */
struct script_memo {
    struct memo_slot {
        size_t size; /* Of the spelling; 0 in a free slot. */
        char spelling[MEMO_TEXT];
        bool is_formula;
        struct script_summary summary;
        size_t mention_count;
        struct mention mentions[MEMO_MENTIONS];
    } slots[MEMO_SLOTS];
};

/* Does as script_scan, without scanning a script that the memo holds. The memo may be NULL. */
struct script_summary script_memo_scan(struct script_memo *memo, struct script_text text,
                                       mention_fn *found, void *context);
