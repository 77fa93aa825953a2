#include "core/view/formation.h"

struct doc report_formation(struct doc root, const rpg_formation *formation, bool lined_up)
{
    struct doc views = doc_object(root, "formation");
    struct doc trueid = doc_array(views, "trueid");
    for (size_t i = 0; i < formation->count; i++)
        doc_number(trueid, NULL, formation->places[i].trueid);
    if (!lined_up) {
        doc_null(views, "partypointer");
        return views;
    }
    struct doc partypointer = doc_array(views, "partypointer");
    for (size_t i = 0; i < formation->fighters; i++)
        doc_number(partypointer, NULL, (double)formation->places[i].partypointer);
    return views;
}
