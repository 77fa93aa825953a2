/* Where things are in the JSON that text.c makes of a save's lines. */
#pragma once

#define AT_HEADER "/header"
#define AT_PARTY "/party"
#define AT_GLOBAL "/global"
#define AT_BAG "/items/bag"
#define AT_KEY_ITEMS "/items/key"
#define AT_STORAGE "/items/storage"
#define AT_MEDALS "/medals"
#define AT_BONUSES "/bonuses"
#define AT_FLAGS "/flags"
#define AT_FLAGSTRINGS "/flagstrings"
#define AT_FLAGVARS "/flagvars"
