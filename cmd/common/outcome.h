/* The figures of a report on many battles, or of one of its levels, as short texts. */
#pragma once

#include "print.h"

/* "83 of 100: 83% (95% interval 74.5%-89.1%)" */
struct label wins_label(const rpg_doc *summary);

/* "74.5%-89.1%" */
struct label interval_label(const rpg_doc *summary);

/* "3, undecided after 100 turns". Of the whole report only. */
struct label draws_label(const rpg_doc *report);

/* "4.2 on average, from 3 to 7" */
struct label turns_label(const rpg_doc *summary);

/* Of the party or of a member. "-" if no battle was won. */
struct label hp_left_label(const rpg_doc *doc);
