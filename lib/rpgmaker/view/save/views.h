/* The views of an RPG Maker save; see struct save_views. */
#pragma once

#include "core/view/views.h"

rpg_status rpgmaker_summary(rpg_save *save, unsigned flags, const char *moves, struct doc root,
                            rpg_error *err);
rpg_status rpgmaker_slot(rpg_save *save, struct doc root, rpg_error *err);
rpg_status rpgmaker_query(rpg_save *save, rpg_query query, const char *name, struct doc root,
                          rpg_error *err);
rpg_status rpgmaker_bag(rpg_save *save, const struct pocket *pocket, bool everything,
                        struct doc list, rpg_error *err);
rpg_status rpgmaker_member(rpg_save *save, int id, struct doc root, rpg_error *err);
rpg_status rpgmaker_member_choices(rpg_save *save, int id, rpg_table table, struct doc list,
                                   rpg_error *err);
rpg_status rpgmaker_fitting(rpg_save *save, const rpg_fitting *fitting, struct doc root,
                            rpg_error *err);
rpg_status rpgmaker_roster(rpg_save *save, struct doc list, rpg_error *err);
rpg_status rpgmaker_gear(rpg_save *save, int id, size_t slot, bool everything, struct doc list,
                         rpg_error *err);

/* Adds "slot", "listed" and "saved". */
rpg_status report_listing(rpg_save *save, struct doc root, rpg_error *err);
