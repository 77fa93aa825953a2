/* A save as one row in a list of slots. Like the game's own list, it shows what is stored, and asks
 * no rules. */
#include "rpgmaker/view/save/views.h"

#include <math.h>

#include "rpgmaker/save/slots.h"
#include "rpgmaker/view/save/member.h"

rpg_status report_listing(rpg_save *save, struct doc root, rpg_error *err)
{
    int slot;
    if (!save->path || !slot_of_path(save->path, &slot)) {
        doc_null(root, "slot");
        doc_null(root, "listed");
        report_saved(save, root, NAN);
        return RPG_OK;
    }
    struct listing listing;
    TRY(slot_look_up(save, slot, &listing, err));
    doc_number(root, "slot", slot);
    doc_flag(root, "listed", listing.has_slot);
    report_saved(save, root, listing.saved);
    return RPG_OK;
}

rpg_status rpgmaker_slot(rpg_save *save, struct doc root, rpg_error *err)
{
    struct model *model;
    TRY(model_of(save, &model, err));
    TRY(report_listing(save, root, err));
    struct doc party = doc_array(root, "party");
    for (size_t i = 0; i < model->party.members.count; i++) {
        const struct actor *actor = party_member(&model->party, i);
        doc_reference(party, NULL, model->party.members.items[i], actor ? actor->name : NULL);
    }
    doc_number(root, "highest_level", party_highest_level(&model->party));
    report_reference(model, root, "map", RPG_MAPS, model_location(model).map);
    doc_number(root, "gold", model->party.gold);
    doc_number(root, "playtime", model_playtime(model));
    report_notes(model, doc_array(root, "notes"));
    return RPG_OK;
}
