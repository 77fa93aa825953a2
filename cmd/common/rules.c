#include "rules.h"

#include <string.h>

#include "progress.h"

const char *const rules_names[] = { [RPG_RULES_STOCK] = "stock", [RPG_RULES_GAME] = "game", NULL };

static rpg_status use_rules(rpg_game *game, const char *name, rpg_error *err)
{
    if (!name)
        return RPG_OK;
    bool is_stock = strcmp(name, rules_names[RPG_RULES_STOCK]) == 0;
    return rpg_game_use_rules(game, is_stock ? RPG_RULES_STOCK : RPG_RULES_GAME, err);
}

static bool show_progress(void *context)
{
    (void)context;
    progress_show("Running the game's scripts");
    return true;
}

rpg_status open_with_rules(const char *path, const char *name, rpg_game **out, rpg_error *err)
{
    rpg_status status = rpg_game_open(path, out, err);
    if (status != RPG_OK)
        return status;
    rpg_game_on_wait(*out, show_progress, NULL);
    status = use_rules(*out, name, err);
    if (status != RPG_OK) {
        rpg_game_free(*out);
        *out = NULL;
    }
    return status;
}

bool rules_failed(const rpg_doc *report)
{
    return rpg_doc_get(report, "rules") && !rpg_doc_has(report, "rules");
}
