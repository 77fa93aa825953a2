/* The client of rpgkit-host, the confined process that runs a game's scripts. Whatever it says is
 * untrusted. Once it has died, timed out or spoken garbage, every call fails with that cause. */
#pragma once

#include "io/source.h"
#include "json/value.h"

struct host;

/* Zeroed, it is empty. Asking into it again reuses its memory. */
struct host_answer {
    struct json value;
    struct buffer text;
    struct json_index index;
};

void host_answer_free(struct host_answer *answer);

/* Waits for nothing, and runs no script yet. The source is borrowed. */
rpg_status host_start(const struct source *source, struct host **out, rpg_error *err);
/* Accepts NULL. A request may be under way. */
void host_stop(struct host *host);
bool host_has_failed(const struct host *host);

/* How far the request has got. Both are 0 unless it counts its steps. */
struct host_progress {
    size_t done;
    size_t total;
};

struct host_progress host_progress(const struct host *host);

/* The request is JSON. A text whose data is NULL reaches the script as null. Both are copied.
 * Receive each answer before sending the next request. */
rpg_status host_send(struct host *host, struct slice request, struct slice text, rpg_error *err);

/* Serves the helper its files for up to so long: it gets no further without them. True once
 * host_receive would not wait. Only the time spent here counts towards the deadline. */
bool host_poll(struct host *host, int milliseconds);

/* Waits up to so long until host_poll has something to do for one of these, each of which has been
 * asked something. The time counts towards the deadline of each. */
void host_await_any(struct host *const *hosts, size_t count, int milliseconds);

/* RPG_ERR_REFUSED if the request threw; the helper goes on. RPG_ERR_LIMIT if it ran past a limit,
 * and RPG_ERR_IO or RPG_ERR_FORMAT if it died or spoke garbage. */
rpg_status host_receive(struct host *host, struct host_answer *answer, rpg_error *err);
