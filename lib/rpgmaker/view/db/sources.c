/* Where an item, a weapon or an armor can be had. */
#include <math.h>
#include <rpgkit/info.h>

#include "rpgmaker/rules/troop.h"
#include "rpgmaker/view/db/uses.h"
#include "json/numeric.h"

enum { CHANGE_ITEMS = 126, CHANGE_WEAPONS = 127, CHANGE_ARMORS = 128, SHOP = 302, SHOP_LINE = 605 };

/* One way to get it. A number is NaN if it does not apply, or cannot be known. */
struct supply {
    const char *kind; /* NULL if the place gives nothing. */
    double amount;
    double price;
    double chance;
};

struct supply_search {
    struct use_target target;
    struct uses *found;
};

/* Window_ShopBuy.makeItemList */
static struct supply shop_supply(const struct command *command, struct json record)
{
    bool is_standard = json_number(command_parameter(command, 2), NAN) == 0;
    struct json price = is_standard ? json_get(record, "price") : command_parameter(command, 3);
    return (struct supply){ "shop", NAN, json_numeric(price, NAN), NAN };
}

/* Game_Interpreter.operateValue */
static struct supply event_supply(const struct command *command)
{
    bool increases = json_number(command_parameter(command, 1), NAN) == 0;
    bool is_constant = json_number(command_parameter(command, 2), NAN) == 0;
    double amount = is_constant ? json_number(command_parameter(command, 3), NAN) : NAN;
    return (struct supply){ increases ? "event" : NULL, amount, NAN, NAN };
}

static struct supply supply_at(const struct walker *walker, const struct reference *reference)
{
    const struct command *command = &walker->command;
    if (command->code == SHOP || command->code == SHOP_LINE)
        return shop_supply(command, game_entry(walker->game, reference->to, reference->id));
    if (command->code >= CHANGE_ITEMS && command->code <= CHANGE_ARMORS)
        return event_supply(command);
    if (walker->root == &walker->schema->tables[RPG_ACTORS])
        return (struct supply){ "start", 1, NAN, NAN };
    if (walker->root != &walker->schema->tables[RPG_ENEMIES])
        return (struct supply){ 0 };
    struct drop drop = { .denominator =
                             json_numeric(json_get(reference->holder, "denominator"), 0) };
    return (struct supply){ "drop", 1, NAN, drop_chance(&drop, false) };
}

static void visit_reference(struct walker *walker, const struct reference *reference)
{
    const struct supply_search *search = walker->context;
    if (reference->origin != ORIGIN_DATA || reference->to != search->target.table ||
        reference->id != search->target.id)
        return;
    struct supply supply = supply_at(walker, reference);
    if (!supply.kind)
        return;
    const void *detail = arena_copy(&search->found->arena, &supply, 1, sizeof supply);
    uses_add(search->found, walker, (struct use){ .at = reference->at, .detail = detail });
}

static void seek_supplies(const void *context, const struct walker *walker, struct json root,
                          struct uses *found)
{
    static const struct visitor visitor = { .reference = visit_reference, .ignores_gear = true };
    struct supply_search search = { *(const struct use_target *)context, found };
    struct walker own = *walker;
    own.visitor = &visitor;
    own.context = &search;
    walk_file(&own, walker->root, walker->map_id, root);
}

static void describe_supply(struct doc entry, const struct use *use)
{
    const struct supply *supply = use->detail;
    doc_text(entry, "kind", supply->kind);
    doc_number(entry, "amount", supply->amount);
    doc_number(entry, "price", supply->price);
    doc_number(entry, "chance", supply->chance);
}

static rpg_status add_supplies(rpg_game *game, const struct use_target *target, int jobs,
                               struct doc report, rpg_error *err)
{
    struct uses uses;
    rpg_status status = uses_seek(game, (struct seeker){ seek_supplies, target }, jobs, &uses, err);
    if (status == RPG_OK)
        report_places(game, &uses, "sources", describe_supply, report);
    uses_free(&uses);
    return status;
}

rpg_status rpg_info_sources(rpg_game *game, rpg_table table, const char *name, int jobs,
                            rpg_doc **out, rpg_error *err)
{
    *out = NULL;
    if (table != RPG_ITEMS && table != RPG_WEAPONS && table != RPG_ARMORS)
        return fail(err, RPG_ERR_USAGE, "only an item, a weapon or an armor has sources");
    struct use_target target = { .table = table };
    TRY(game_find(game, table, name, true, &target.id, err));

    struct doc_builder builder;
    struct doc report = doc_start_object(&builder);
    struct buffer subject = { 0 };
    record_words(game, table, target.id, &subject);
    doc_text(report, "kind", rpg_table_noun(table));
    doc_number(report, "id", target.id);
    doc_text(report, "name", rpg_game_name(game, table, target.id));
    doc_buffer(report, "subject", &subject);
    buffer_free(&subject);
    return doc_finish(&builder, add_supplies(game, &target, jobs, report, err), out, err);
}
