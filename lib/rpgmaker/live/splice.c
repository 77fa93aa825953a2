/* The difference that the game's calls made, written into the tree. */
#include "rpgmaker/live/live.h"
#include "json/patch.h"

static rpg_status splice(struct model *model, struct json patch, rpg_error *err)
{
    TRY(patch_apply(model->ex, patch, err));
    if (save_require_game(model->save, NULL) != RPG_OK)
        return refuse(err, "the save would have no party or no actors");
    return RPG_OK;
}

rpg_status live_finish(struct model *model, bool force, rpg_error *err)
{
    (void)force;
    struct json patch;
    rpg_error cause;
    size_t mark = model->ex->tree.applied;
    TRY(session_change(model, "{\"op\":\"patch\"}", &patch, err));
    rpg_status status = splice(model, patch, &cause);
    if (status == RPG_OK)
        return session_keep(model, err);
    tree_seek(&model->ex->tree, mark);
    if (status == RPG_ERR_NOMEM)
        return fail_memory(err);
    return refuse_as(err, RPG_REFUSAL_NEEDS_STOCK_RULES,
                     "what the game's scripts changed cannot be written: %s", cause.message);
}
