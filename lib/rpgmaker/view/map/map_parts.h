/* What the parts of a map's report share. */
#pragma once

#include <rpgkit/map.h>

#include "base/doc.h"
#include "rpgmaker/db/setters.h"
#include "rpgmaker/save/pages.h"

struct map_event {
    struct json record; /* Absent for a hole in the list. */
    int page;           /* The active one, from 1; or 0. */
    int x;              /* Where it is now. */
    int y;
    bool is_saved; /* The save has its position. */
    bool is_erased;
    bool has_exit;
    bool has_open_exit;
};

struct map_report {
    struct arena arena;
    struct page_state state;
    rpg_map_options options;
    struct json map;
    int tileset;
    struct map_event *events; /* By id. */
    size_t event_count;
    bool has_player;
    struct map_position {
        int map;
        int x;
        int y;
    } player;
    struct setters setters;
};

static inline bool map_shows_event(const struct map_report *report, size_t id)
{
    return json_exists(report->events[id].record) &&
           (report->options.event == 0 || (size_t)report->options.event == id);
}

/* Reads the map that the state names into the file, which the caller frees in any case. */
rpg_status map_read(struct map_report *report, struct data_file *file, rpg_error *err);

/* NULL for a trigger that the engine does not know. */
const char *trigger_word(struct json page);
void word_condition(rpg_game *game, const struct page_condition *condition, struct buffer *out);

void map_add_events(struct map_report *report, struct doc root);
void map_add_drawing(struct map_report *report, struct doc root);
