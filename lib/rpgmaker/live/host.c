#include "rpgmaker/live/host.h"

#include <stdlib.h>

#include "base/limits.h"
#include "base/utf8.h"
#include "frames.h"
#include "os/child.h"
#include "rpgmaker/live/files.h"

#define HOST_PROGRAM "rpgkit-host"

enum {
    /* The helper limits its own processor time. This catches one that is stuck or subverted. */
    DEADLINE_SECONDS = 20,
    /* A wait that took longer was that of a suspended process, and counts only as this. */
    LONGEST_WAIT_MILLISECONDS = 1000,
    MOST_CAUSE_BYTES = 600,
};

struct host {
    struct child *child;
    struct game_files files;
    rpg_error failure; /* Its code is RPG_OK while the helper lives. */

    struct buffer outbox;
    size_t sent;
    struct buffer inbox; /* Starts with a frame. */
    bool asked;
    bool answered; /* That frame is the answer, or the error. */

    int64_t waited; /* Since the request, or its last step. */
    struct host_progress progress;
};

/* Returns where the payload starts, for end_frame. */
static size_t start_frame(struct host *host, enum frame_kind kind)
{
    const char header[FRAME_HEADER_SIZE] = { (char)kind };
    buffer_add(&host->outbox, (struct slice){ header, sizeof header });
    return host->outbox.size;
}

static rpg_status end_frame(struct host *host, size_t start, rpg_error *err)
{
    TRY(buffer_status(&host->outbox, err));
    frame_put_number(host->outbox.data + start - FRAME_NUMBER_SIZE,
                     (uint32_t)(host->outbox.size - start));
    return RPG_OK;
}

static rpg_status add_frame(struct host *host, enum frame_kind kind, struct slice payload,
                            rpg_error *err)
{
    size_t start = start_frame(host, kind);
    buffer_add(&host->outbox, payload);
    return end_frame(host, start, err);
}

static rpg_status start(struct host *host, const struct source *source, rpg_error *err)
{
    TRY(child_start(HOST_PROGRAM, "RPGKIT_HOST", &host->child, err));
    TRY(game_files_list(&host->files, source, err));
    size_t table = start_frame(host, FRAME_TABLE);
    for (size_t i = 0; i < host->files.paths.count; i++) {
        utf8_add_valid(&host->outbox, slice_of(host->files.paths.items[i]));
        buffer_add_char(&host->outbox, '\0');
    }
    return end_frame(host, table, err);
}

rpg_status host_start(const struct source *source, struct host **out, rpg_error *err)
{
    *out = NULL;
    struct host *host = calloc(1, sizeof *host);
    if (!host)
        return fail_memory(err);
    rpg_status status = start(host, source, err);
    if (status == RPG_OK)
        *out = host;
    else
        host_stop(host);
    return status;
}

void host_stop(struct host *host)
{
    if (!host)
        return;
    child_end(host->child, NULL);
    game_files_free(&host->files);
    buffer_free(&host->outbox);
    buffer_free(&host->inbox);
    free(host);
}

bool host_has_failed(const struct host *host)
{
    return host->failure.code != RPG_OK;
}

struct host_progress host_progress(const struct host *host)
{
    return host->progress;
}

/* Ends a helper that has failed, and passes the cause on. */
static rpg_status check_alive(struct host *host, rpg_error *err)
{
    if (!host_has_failed(host))
        return RPG_OK;
    child_end(host->child, NULL);
    host->child = NULL;
    if (err)
        *err = host->failure;
    return host->failure.code;
}

static rpg_status fail_garbage(rpg_error *err)
{
    return fail(err, RPG_ERR_FORMAT, HOST_PROGRAM " sent an answer that makes no sense");
}

static rpg_status fail_with_cause(rpg_error *err, rpg_status code, struct slice cause)
{
    if (cause.size > MOST_CAUSE_BYTES)
        cause.size = utf8_start(cause.data, MOST_CAUSE_BYTES);
    struct buffer text = { 0 };
    utf8_add_valid(&text, cause);
    rpg_status status = text.failed ? fail_memory(err) : fail(err, code, "%s", buffer_text(&text));
    buffer_free(&text);
    return status;
}

static rpg_status fail_ended(struct host *host, rpg_error *err)
{
    struct buffer fate = { 0 };
    child_end(host->child, &fate);
    host->child = NULL;
    rpg_status status = fail(err, RPG_ERR_IO, HOST_PROGRAM " %s",
                             fate.size > 0 ? buffer_text(&fate) : "ended without an answer");
    buffer_free(&fate);
    return status;
}

/* A file that exists and cannot be read is a failure: without it, the game would be another. */
static rpg_status serve_file(struct host *host, size_t number, rpg_error *err)
{
    rpg_error cause;
    size_t start = start_frame(host, FRAME_FILE);
    TRY(buffer_status(&host->outbox, err));
    rpg_status status = game_files_read(&host->files, number, &host->outbox, &cause);
    if (status == RPG_ERR_NOT_FOUND) {
        host->outbox.data[start - FRAME_HEADER_SIZE] = FRAME_ABSENT;
    } else if (status != RPG_OK) {
        *err = cause;
        return status;
    }
    return end_frame(host, start, err);
}

static void note_progress(struct host *host, const char *numbers)
{
    size_t done = frame_number(numbers);
    if (done > host->progress.done)
        host->waited = 0;
    host->progress.done = done;
    host->progress.total = frame_number(numbers + FRAME_NUMBER_SIZE);
}

static struct slice first_payload(const struct host *host)
{
    return (struct slice){ host->inbox.data + FRAME_HEADER_SIZE,
                           frame_number(host->inbox.data + 1) };
}

/* Judged as soon as it arrives, so that nothing waits for the payload of garbage. */
static bool is_valid_header(char kind, size_t size)
{
    switch (kind) {
    case FRAME_READ:
        return size == FRAME_NUMBER_SIZE;
    case FRAME_PROGRESS:
        return size == 2 * FRAME_NUMBER_SIZE;
    case FRAME_ANSWER:
    case FRAME_ERROR:
    case FRAME_STOP:
        return size <= LIMIT_TEXT;
    default:
        return false;
    }
}

/* Acts on each whole frame, up to the answer. */
static rpg_status take_frames(struct host *host, rpg_error *err)
{
    struct buffer *inbox = &host->inbox;
    while (inbox->size >= FRAME_HEADER_SIZE) {
        char kind = inbox->data[0];
        struct slice payload = first_payload(host);
        size_t size = FRAME_HEADER_SIZE + payload.size;
        if (!is_valid_header(kind, payload.size))
            return fail_garbage(err);
        if (inbox->size < size)
            break;
        if (kind == FRAME_STOP)
            return fail_with_cause(err, RPG_ERR_LIMIT, payload);
        if (kind == FRAME_PROGRESS) {
            note_progress(host, payload.data);
        } else if (inbox->size > size || host->outbox.size > 0) {
            /* After any other frame the helper listens, and before it, it has read everything. */
            return fail_garbage(err);
        } else if (kind == FRAME_READ) {
            TRY(serve_file(host, frame_number(payload.data), err));
        } else {
            host->answered = true;
            break;
        }
        memmove(inbox->data, inbox->data + size, inbox->size - size);
        buffer_truncate(inbox, inbox->size - size);
    }
    return RPG_OK;
}

static rpg_status check_deadline(struct host *host, int64_t wait, rpg_error *err)
{
    host->waited += wait < LONGEST_WAIT_MILLISECONDS ? wait : LONGEST_WAIT_MILLISECONDS;
    if (host->answered || host->waited < DEADLINE_SECONDS * 1000)
        return RPG_OK;
    return fail(err, RPG_ERR_LIMIT,
                "the game's scripts gave no answer within the time limit of %d seconds",
                DEADLINE_SECONDS);
}

static rpg_status exchange(struct host *host, int milliseconds, rpg_error *err)
{
    struct slice unsent = { buffer_text(&host->outbox) + host->sent,
                            host->outbox.size - host->sent };
    int64_t started = os_milliseconds();
    if (milliseconds > LONGEST_WAIT_MILLISECONDS)
        milliseconds = LONGEST_WAIT_MILLISECONDS;
    bool open = child_exchange(host->child, &unsent, &host->inbox, milliseconds);
    if (unsent.size == 0)
        buffer_truncate(&host->outbox, 0);
    host->sent = host->outbox.size - unsent.size;
    TRY(buffer_status(&host->inbox, err));
    if (!open)
        return fail_ended(host, err);
    TRY(take_frames(host, err));
    return check_deadline(host, os_milliseconds() - started, err);
}

static bool is_waiting(const struct host *host)
{
    return host->asked && !host->answered && !host_has_failed(host);
}

bool host_poll(struct host *host, int milliseconds)
{
    int64_t end = os_milliseconds() + milliseconds;
    int64_t left = milliseconds;
    while (is_waiting(host)) {
        exchange(host, (int)left, &host->failure);
        left = end - os_milliseconds();
        if (left <= 0)
            break;
    }
    return !is_waiting(host);
}

void host_await_any(struct host *const *hosts, size_t count, int milliseconds)
{
    struct child_wish wishes[CHILD_MOST_AWAITED] = { 0 };
    size_t size = 0;
    for (; size < count && size < COUNT_OF(wishes); size++) {
        if (!is_waiting(hosts[size]))
            return;
        wishes[size] = (struct child_wish){ hosts[size]->child, hosts[size]->outbox.size > 0 };
    }
    int64_t started = os_milliseconds();
    child_await_any(wishes, size, milliseconds);
    for (size_t i = 0; i < size; i++)
        check_deadline(hosts[i], os_milliseconds() - started, &hosts[i]->failure);
}

rpg_status host_send(struct host *host, struct slice request, struct slice text, rpg_error *err)
{
    TRY(check_alive(host, err));
    if (host->asked)
        return fail(err, RPG_ERR_USAGE, "the game is still answering another request");
    if (text.data)
        add_frame(host, FRAME_TEXT, text, &host->failure);
    add_frame(host, FRAME_REQUEST, request, &host->failure);
    host->asked = true;
    host->waited = 0;
    host->progress = (struct host_progress){ 0 };
    host_poll(host, 0);
    return check_alive(host, err);
}

static rpg_status take_answer(struct host *host, struct host_answer *answer, rpg_error *err)
{
    if (host->inbox.data[0] == FRAME_ERROR)
        return fail_with_cause(err, RPG_ERR_REFUSED, first_payload(host));
    buffer_truncate(&answer->text, 0);
    utf8_add_valid(&answer->text, first_payload(host));
    TRY(buffer_status(&answer->text, err));
    rpg_status status = json_parse(&answer->index, buffer_slice(&answer->text), err);
    answer->value = json_root(&answer->index);
    if (status == RPG_ERR_FORMAT)
        fail_garbage(&host->failure);
    TRY(check_alive(host, err));
    return status;
}

rpg_status host_receive(struct host *host, struct host_answer *answer, rpg_error *err)
{
    answer->value = (struct json){ 0 };
    while (is_waiting(host))
        exchange(host, LONGEST_WAIT_MILLISECONDS, &host->failure);
    TRY(check_alive(host, err));
    if (!host->asked)
        return fail(err, RPG_ERR_USAGE, "the game was not asked anything");
    rpg_status status = take_answer(host, answer, err);
    buffer_truncate(&host->inbox, 0);
    host->asked = host->answered = false;
    return status;
}

void host_answer_free(struct host_answer *answer)
{
    buffer_free(&answer->text);
    json_index_free(&answer->index);
    answer->value = (struct json){ 0 };
}
