/* Where a save is: on its map, and among the slots. */
#include <math.h>

#include "base/number.h"
#include "io/file.h"
#include "rpgmaker/check/save/check.h"
#include "rpgmaker/save/event.h"
#include "rpgmaker/save/slots.h"

/* Where the player is after loading: Scene_Load.reloadMapIfUpdated. */
struct arrival {
    int map;
    double x;
    double y;
    const char *pointer;
    bool keeps_events;
};

static bool is_same_version(struct save_checker *checker)
{
    const char *key = checked_engine(checker)->edition == IN_XP ? "magicNumber" : "versionId";
    struct node *saved =
        ex_get(checker->ex, ex_find(checker->ex, AT_SYSTEM), save_words(checker, "_%s", key));
    return json_equal(node_json(saved), json_get(game_system(checker->game), key));
}

static struct arrival arrival_of(struct save_checker *checker)
{
    struct jsonex *ex = checker->ex;
    struct node *player = ex_find(ex, AT_PLAYER);
    bool same_version = is_same_version(checker);
    int map = ex_int(ex, ex_find(ex, AT_MAP), KEY_MAP_ID);
    if (!same_version || !ex_flag(ex, player, KEY_TRANSFERRING))
        return (struct arrival){ map, ex_number(ex, player, KEY_X), ex_number(ex, player, KEY_Y),
                                 AT_MAP_ID, same_version };
    int next = ex_int(ex, player, KEY_NEW_MAP_ID);
    return (struct arrival){ next, ex_number(ex, player, KEY_NEW_X),
                             ex_number(ex, player, KEY_NEW_Y), "/player/_newMapId",
                             next == map && !ex_flag(ex, player, KEY_NEEDS_MAP_RELOAD) };
}

/* The one place that is known to be safe is where a new game starts. */
static const char *teleport_fix(struct save_checker *checker, int lost_map)
{
    struct json system = game_system(checker->game);
    int map = json_int(json_get(system, "startMapId"), 0);
    if (map <= 0 || map == lost_map || checked_engine(checker)->stored_only)
        return NULL;
    struct running_event event;
    bool in_event = event_running(checker->facts->model, &event);
    /* In VX Ace a teleport leaves the map's id, from which an updated game loads it first. */
    bool reloads = checker->ex->is_ruby && !is_same_version(checker);
    const char *reload = reloads ? save_words(checker, "set /map/@map_id %d\n", map) : "";
    return save_words(checker, "%s%steleport %d %d %d", in_event ? "event stop\n" : "", reload, map,
                      json_int(json_get(system, "startX"), 0),
                      json_int(json_get(system, "startY"), 0));
}

static void check_events(struct save_checker *checker, int map, struct json root)
{
    struct jsonex *ex = checker->ex;
    struct node *events = ex_find(ex, AT_EVENTS);
    struct json record = json_first(json_get(root, "events"));
    for (size_t id = 0; id < ex_length(ex, events); id++, record = json_next(record)) {
        struct node *event = ex_at(ex, events, id);
        /* Plugins spawn events past the end of the map's list; the editor leaves a null. */
        bool spawned = checker->facts->modded && !json_exists(record);
        if (!node_is(event, JSON_OBJECT) || json_is(record, JSON_OBJECT) || spawned ||
            ex_number(ex, event, KEY_EVENT_ID) != (double)id ||
            ex_int(ex, event, KEY_MAP_ID) != map)
            continue;
        const char *pointer = save_words(checker, "/map/_events/%zu", id);
        save_error(checker, RULE_DELETED_EVENT, pointer,
                   save_words(checker, "set %s null", pointer),
                   CAUSE("event {} is no longer on {}, and the versionId is unchanged",
                         AS_NUMBER(id), AS_NAME(model_label(checker->facts->model, RPG_MAPS, map))),
                   "the game keeps the event and crashes");
    }
}

static void check_position(struct save_checker *checker, struct arrival arrival, struct json root)
{
    double width = json_number(json_get(root, "width"), NAN);
    double height = json_number(json_get(root, "height"), NAN);
    /* Plugins that move by the pixel let the player hang over an edge. */
    if (arrival.x <= -1 || arrival.y <= -1 || arrival.x >= width || arrival.y >= height)
        save_warning(checker, RULE_OUTSIDE_MAP, AT_PLAYER, NULL,
                     CAUSE("the player is at {}, outside {}, which is {}, and may be stuck",
                           AS_TEXT(save_words(checker, "(%g, %g)", arrival.x, arrival.y)),
                           AS_NAME(model_label(checker->facts->model, RPG_MAPS, arrival.map)),
                           AS_TEXT(save_words(checker, "%g by %g", width, height))),
                     NULL);
}

static rpg_status check_map_file(struct save_checker *checker, struct arrival arrival,
                                 rpg_error *err)
{
    struct map_file name = game_map_file(checker->game, arrival.map);
    struct data_file file = { 0 };
    rpg_status status = game_read(checker->game, name.name, &file);
    if (status == RPG_OK) {
        check_position(checker, arrival, data_file_root(&file));
        if (arrival.keeps_events)
            check_events(checker, arrival.map, data_file_root(&file));
    } else if (status == RPG_ERR_NOT_FOUND) {
        save_error(checker, RULE_MISSING_MAP, arrival.pointer, teleport_fix(checker, arrival.map),
                   CAUSE("the party is on map {}, but there is no {}", AS_NUMBER(arrival.map),
                         AS_TEXT(name.name)),
                   "the save does not load");
    } else {
        const char *subject = save_words(
            checker, "the party is on map %d, and the save does not load without %s: ", arrival.map,
            name.name);
        enum rule damaged = file.is_view ? RULE_INVALID_MARSHAL : RULE_INVALID_JSON;
        save_report(checker, file.was_read ? damaged : RULE_UNREADABLE_FILE, SEVERITY_ERROR,
                    arrival.pointer, NULL,
                    CAUSE("{}{}", AS_ASIDE(subject), AS_NAME(file.err.message)), NULL);
    }
    data_file_free(&file);
    return status == RPG_ERR_NOMEM ? fail_memory(err) : RPG_OK;
}

/* Ruby's saves hold their map. Its file is read only if the game has been updated since, and a
 * reserved transfer is made after that. */
static rpg_status check_held_map(struct save_checker *checker, rpg_error *err)
{
    struct jsonex *ex = checker->ex;
    struct location place = model_location(checker->facts->model);
    int map = ex_int(ex, ex_find(ex, AT_MAP), KEY_MAP_ID);
    struct arrival end = { place.map, place.x, place.y,
                           .pointer = save_pointer(checker, AT_MAP_ID) };
    bool reloads = !is_same_version(checker);
    if (end.map != map) {
        if (reloads)
            TRY(check_map_file(checker, (struct arrival){ map, NAN, NAN, .pointer = end.pointer },
                               err));
        end.pointer = save_pointer(checker, AT_PLAYER "/" KEY_NEW_MAP_ID);
    }
    if (reloads || end.map != map)
        return check_map_file(checker, end, err);
    check_position(checker, end, tree_snapshot(&ex->tree, ex_find(ex, AT_MAP "/@map")));
    return RPG_OK;
}

rpg_status check_saved_map(struct save_checker *checker, rpg_error *err)
{
    if (!checker->game || !json_exists(game_system(checker->game)) || !ex_find(checker->ex, AT_MAP))
        return RPG_OK;
    if (checker->ex->is_ruby)
        return check_held_map(checker, err);
    return check_map_file(checker, arrival_of(checker), err);
}

static rpg_status check_listing(struct save_checker *checker, struct listing *listing,
                                rpg_error *err)
{
    int slot;
    if (!slot_of_path(checker->file, &slot))
        return RPG_OK;
    const char *path = slot_global_path(&checker->findings.arena, checker->file);
    if (!path)
        return fail_memory(err);
    /* A save that stands alone was copied out of its game. */
    if (!path_exists(path))
        return RPG_OK;
    rpg_save *save = checker->facts->model->save;
    if (slot_look_up(save, slot, listing, NULL) == RPG_ERR_NOMEM)
        return fail_memory(err);
    const char *flaw = checker->facts->modded ? NULL : listing->flaw;
    if (!listing->codec || flaw)
        save_warning(checker, RULE_UNLISTED_SLOT, NULL, NULL,
                     CAUSE("{} {}", AS_NAME(path_name(path)),
                           AS_TEXT(listing->codec ? flaw : "cannot be read")),
                     "the game offers no slot to load");
    else if (!listing->has_slot)
        save_warning(
            checker, RULE_UNLISTED_SLOT, NULL, NULL,
            CAUSE("{} has no entry for slot {}", AS_NAME(path_name(path)), AS_NUMBER(slot)),
            "the game shows it as empty");
    /* A global file in plain JSON may itself be the one that was left decoded. */
    if (listing->codec && listing->codec != save->codec && listing->codec != &codec_json)
        save_error(checker, RULE_WRONG_ENCODING, NULL, NULL,
                   CAUSE("this is stored as {} and {} as {}", AS_TEXT(save->codec->name),
                         AS_NAME(path_name(path)), AS_TEXT(listing->codec->name)),
                   "the game cannot load it");
    return RPG_OK;
}

rpg_status check_saved_slot(struct save_checker *checker, rpg_error *err)
{
    struct listing listing = { 0 };
    TRY(check_listing(checker, &listing, err));
    const rpg_save *save = checker->facts->model->save;
    const char *flaw = codec_flaw(save->codec, buffer_slice(&save->bytes));
    /* A plugin that stores slots its own way does the same to the global file. */
    if (flaw && !(checker->facts->modded && flaw == listing.flaw))
        save_error(checker, RULE_WRONG_ENCODING, NULL, NULL, CAUSE("the file {}", AS_TEXT(flaw)),
                   save_words(checker, "the game cannot load it; saveconv --to %s mends that",
                              save->codec->name));
    return RPG_OK;
}
