/* The views of an RPG Maker save; see struct save_views. */
#ifndef RPG_RPGMAKER_VIEW_SAVE_VIEWS_H
#define RPG_RPGMAKER_VIEW_SAVE_VIEWS_H

#include "core/view/views.h"

#endif
