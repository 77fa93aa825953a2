/* The event that was running when the game was saved. It goes on after loading. */
#pragma once

#include "rpgmaker/save/model.h"

struct running_event {
    int map;
    int id; /* 0 for a common event. */
};

/* What holds the map's interpreter's fields: the object, or VX Ace's array of them. */
struct node *event_interpreter(struct model *model);

bool event_running(struct model *model, struct running_event *out);

enum transfer_ahead { TRANSFER_NONE, TRANSFER_AHEAD, TRANSFER_DEPENDS };

/* Whether it can still reach a Transfer Player command. Following its calls loads the common
 * events, often a game's largest file; without that, the answer may depend on them. */
enum transfer_ahead event_transfer_ahead(struct model *model, bool follow_calls);

/* Ends it as reaching its last command would. Also undoes a fade-out and frees the player,
 * as its remaining commands would have. */
void event_stop(struct model *model);

/* The same whether or not one is running, and also allows the menu and saving. */
void event_unstick(struct model *model);

/* Reads a map for an event's name, which the model owns. *name is NULL if it is not known. */
rpg_status event_name(struct model *model, int map, int id, const char **name, rpg_error *err);
