#include "report/notes.h"

void report_notes(struct model *model, struct doc notes)
{
    const rpg_error *trouble = rpg_game_trouble(model->save->game);
    if (!model->save->game)
        doc_text(
            notes, NULL,
            "no database was found, so names and stats are unknown; name the game with --data");
    if (trouble)
        doc_printf(notes, NULL, "%s: %s; what depends on it is unknown", trouble->where,
                   trouble->message);
}
