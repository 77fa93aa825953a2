#include "targets.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/print.h"

static bool is_data_file(const char *path)
{
    const char *extension = strrchr(path, '.');
    if (!extension ||
        (strcasecmp(extension, ".json") != 0 && strcasecmp(extension, ".rvdata2") != 0))
        return false;
    struct file_status status;
    if (!file_status(path, &status)) {
        cli_warn("%s: cannot read: %s", path, strerror(errno));
        exit(EXIT_TROUBLE);
    }
    return !status.is_folder;
}

/* Takes over the path. */
static struct target *target_at(struct targets *targets, char *path)
{
    char *resolved = real_path_of(path);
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

/* Only a root keeps its separator. */
static char *folder_of(const char *path)
{
    size_t length = (size_t)(file_name(path) - path);
    if (length == 0)
        return cli_need(strdup("."));
    char *folder = text_prefix(path, length - 1);
    if (strchr(PATH_SEPARATORS, path[length - 1]) && *file_name(folder))
        return folder;
    free(folder);
    return text_prefix(path, length);
}

static void add_file(struct targets *targets, const char *path)
{
    const char *name = file_name(path);
    struct target *target = target_at(targets, folder_of(path));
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
