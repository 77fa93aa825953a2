/* The rows of a member's sheet, which the families share the shape of. */
#ifndef RPG_CORE_VIEW_MEMBER_PAGE_H
#define RPG_CORE_VIEW_MEMBER_PAGE_H

#include "core/view/views.h"

#endif
