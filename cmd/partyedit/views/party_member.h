/* The chosen member's stats, gear and skills, under the Party view's list. */
#pragma once

#include "partyedit/app.h"

/* The height that shows every stat. */
enum { PARTY_MEMBER_HEIGHT = 12 };

/* Draws one of a summary's members. */
void party_member_draw(const rpg_doc *member, struct canvas canvas);
