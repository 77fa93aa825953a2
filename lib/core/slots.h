/* The files in a save folder, of any family. */
#pragma once

#include "base/doc.h"
#include "core/save.h"

/* "save/Gamefile12.dat" has the stem "save/Gamefile", the digits "12", and an extension. */
struct file_name {
    struct slice stem;
    struct slice digits;
    const char *extension;
};

struct file_name file_name_of(const char *path);

bool is_in_save_folder(struct arena *arena, const char *path);

/* NULL unless the path is named as a slot, and its game lists its slots in a global file. */
const struct global_file *global_file_of(const char *path, int *slot);

/* If path is a link to a slot that has a global file, that slot's file. Otherwise path itself. */
const char *slot_behind(struct arena *arena, const char *path);

/* RPG_ERR_REFUSED if path is a slot or a global file, and the save is another kind of file. */
rpg_status check_replaceable(rpg_save *save, const char *path, rpg_error *err);

/* Adds "saved": the time on record, in seconds from 1970, or the file's if that is NaN. */
void report_saved(const rpg_save *save, struct doc root, double on_record);
