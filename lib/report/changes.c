/* What edits have changed. */
#include <rpgkit/report.h>

#include "diff/saves.h"

rpg_status rpg_report_changes(rpg_save *save, rpg_doc **out, rpg_error *err)
{
    struct doc_builder builder;
    struct doc changes = doc_array(doc_start_object(&builder), "changes");
    rpg_save *baseline;
    rpg_status status = save_baseline(save, &baseline, err);
    if (status == RPG_OK)
        status = diff_saves(baseline, save, changes, err);
    return doc_finish(&builder, status, out, err);
}
