/* What a click does where. Drawing registers these, and each new screen starts with none. */
#ifndef PARTYEDIT_HOTSPOTS_H
#define PARTYEDIT_HOTSPOTS_H

#include <stddef.h>

struct list;

/* Part of a line, from left up to but not including right. It stands for a key, or a list's row. */
struct hotspot {
    int y, left, right;
    int key;
    size_t presses;
    struct list *list;
    size_t row; /* Among those that are shown. */
};

void hotspots_clear(void);
void hotspots_add(struct hotspot hotspot);

/* The one that was drawn last at a position, or NULL. */
const struct hotspot *hotspot_at(int y, int x);

#endif
