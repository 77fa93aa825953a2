#include "targets.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static bool is_data_file(const char *path)
{
    const char *extension = strrchr(path, '.');
    if (!extension ||
        (strcasecmp(extension, ".json") != 0 && strcasecmp(extension, ".rvdata2") != 0))
        return false;
    struct stat status;
    if (stat(path, &status) != 0) {
        cli_warn("%s: cannot read: %s", path, strerror(errno));
        exit(EXIT_TROUBLE);
    }
    return !S_ISDIR(status.st_mode);
}

/* Takes over the path. */
static struct target *target_at(struct targets *targets, char *path)
{
    char *resolved = realpath(path, NULL);
    if (!resolved) /* Opening it will say why. */
        resolved = cli_need(strdup(path));
    for (size_t i = 0; i < targets->count; i++) {
        if (strcmp(targets->items[i].resolved, resolved) == 0) {
            free(resolved);
            free(path);
            return &targets->items[i];
        }
    }
    targets->items[targets->count] = (struct target){ .path = path, .resolved = resolved };
    return &targets->items[targets->count++];
}

static void add_file(struct targets *targets, const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    size_t length = slash == path ? 1 : (size_t)(name - path) - 1;
    struct target *target =
        target_at(targets, cli_need(slash ? strndup(path, length) : strdup(".")));
    for (size_t i = 0; i < target->file_count; i++)
        if (strcmp(target->files[i], name) == 0)
            return;
    target->files = (const char **)cli_need(
        realloc((void *)target->files, (target->file_count + 1) * sizeof name));
    target->files[target->file_count++] = name;
}

struct targets targets_gather(struct cli_operands operands)
{
    struct targets targets = { .items = cli_need(calloc(operands.count, sizeof(struct target))) };
    for (size_t i = 0; i < operands.count; i++) {
        if (is_data_file(operands.items[i]))
            add_file(&targets, operands.items[i]);
        else
            target_at(&targets, cli_need(strdup(operands.items[i])))->whole = true;
    }
    return targets;
}

void targets_free(struct targets *targets)
{
    for (size_t i = 0; i < targets->count; i++) {
        free(targets->items[i].path);
        free(targets->items[i].resolved);
        free((void *)targets->items[i].files);
    }
    free(targets->items);
}
