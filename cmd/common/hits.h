/* The cells of a damage table, each from one of the "hits" of rpg_info_damage. What is unknown
 * reads "?", and what cannot happen "-". */
#pragma once

#include "print.h"

/* Starts with "~" if dice other than the variance change it. */
struct label hit_range(const rpg_doc *hit);
/* The damage, and its chance. */
struct label hit_critical(const rpg_doc *hit);
struct label hit_chance(const rpg_doc *hit);
struct label hit_kills(const rpg_doc *hit);

/* A chance from 0 to 1. Only what is certain reads as 0% or 100%. */
struct label percent_label(double chance);
