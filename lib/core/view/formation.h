/* A party's three views, in a report. */
#ifndef RPG_CORE_VIEW_FORMATION_H
#define RPG_CORE_VIEW_FORMATION_H

#include "core/view/views.h"

#endif
