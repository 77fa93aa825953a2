#include "canvas.h"

/* More than the rows of three lists side by side on any screen. */
enum { MOST_HOTSPOTS = 2048 };

static struct hotspot hotspots[MOST_HOTSPOTS];
static size_t count;

void hotspots_clear(void)
{
    count = 0;
}

void hotspots_add(struct hotspot hotspot)
{
    if (count < MOST_HOTSPOTS)
        hotspots[count++] = hotspot;
}

const struct hotspot *hotspot_at(int y, int x)
{
    for (size_t i = count; i-- > 0;)
        if (hotspots[i].y == y && x >= hotspots[i].left && x < hotspots[i].right)
            return &hotspots[i];
    return NULL;
}
