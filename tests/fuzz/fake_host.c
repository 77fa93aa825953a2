/* Any program that holds this file stands in for rpgkit-host when it is started under the name
 * FAKE_HOST. Its script is an object with an answer for each op, or else bytes to send as they are.
 */
#include "fuzz/fake_host.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "frames.h"
#include "io/file.h"
#include "system.h"
#include "json/value.h"

void use_fake_host(const char *folder)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/js", folder);
    os_make_folder(path, NULL);
    snprintf(path, sizeof path, "%s/js/rmmz_objects.js", folder);
    FILE *engine = fopen(path, "w");
    if (!engine || fputs("// Never run.\n", engine) < 0 || fclose(engine) != 0)
        abort();

    snprintf(path, sizeof path, "%s/" FAKE_HOST, folder);
    if (!(path_exists(path) || link_own_program(path)) || !set_variable("RPGKIT_HOST", path))
        abort();
}

static void send_bytes(struct slice bytes)
{
    if (fwrite(bytes.data, 1, bytes.size, stdout) != bytes.size || fflush(stdout) != 0)
        _exit(EXIT_FAILURE);
}

static void send_frame(enum frame_kind kind, struct slice payload)
{
    char header[FRAME_HEADER_SIZE] = { (char)kind };
    frame_put_number(header + 1, (uint32_t)payload.size);
    send_bytes((struct slice){ header, sizeof header });
    send_bytes(payload);
}

static struct slice receive_request(struct buffer *payload)
{
    char header[FRAME_HEADER_SIZE];
    while (fread(header, sizeof header, 1, stdin) == 1) {
        size_t size = frame_number(header + 1);
        char *room = buffer_reserve(payload, size);
        if (!room || fread(room, 1, size, stdin) != size)
            break;
        if (header[0] == FRAME_REQUEST)
            return (struct slice){ room, size };
    }
    _exit(EXIT_SUCCESS);
}

static void send_answer(struct json answers, struct slice request)
{
    struct json_index index = { 0 };
    struct arena arena = { 0 };
    if (json_parse(&index, request, NULL) != RPG_OK)
        abort();
    struct json answer = json_get(answers, json_text(json_get(json_root(&index), "op"), &arena));
    if (json_exists(answer))
        send_frame(FRAME_ANSWER, json_source(answer));
    else
        send_frame(FRAME_ERROR, request);
    arena_free(&arena);
    json_index_free(&index);
}

__attribute__((constructor)) static void serve_if_named(void)
{
    if (strcmp(path_name(own_path()), FAKE_HOST) != 0)
        return;
    use_binary_streams();
    char path[PATH_MAX];
    struct buffer script = { 0 };
    struct buffer payload = { 0 };
    struct json_index index = { 0 };
    snprintf(path, sizeof path, "%s" FAKE_SCRIPT_SUFFIX, own_path());
    if (file_read(path, &script, NULL) != RPG_OK)
        abort();
    if (json_parse(&index, buffer_slice(&script), NULL) == RPG_OK)
        for (;;)
            send_answer(json_root(&index), receive_request(&payload));
    receive_request(&payload);
    send_bytes(buffer_slice(&script));
    _exit(EXIT_SUCCESS);
}
