/* The party in a save's JSON. */
#pragma once

#include "rpgmaker/save/model.h"

/* "_items", "_weapons" and "_armors". Without the underscore, they name the independent items. */
extern const char *const bag_keys[BAG_COUNT];

void party_load(struct model *model);
rpg_status party_store(struct model *model, rpg_error *err);
/* Sets the pictures that the load screen takes from a Ruby save itself. */
void party_draw_header(struct model *model);

/* JavaScript indexes by "3" as it does by 3, and some plugins store that. 0 for any other value. */
int id_load(const struct node *node);
/* An array of ids. */
struct ids ids_load(struct model *model, struct node *array);
void ids_store(struct jsonex *ex, struct node *holder, const char *key, const struct ids *ids);

/* The caps of the save's game: the user's, else its plugins', else the engine's. */
void limits_load(struct model *model);
