#include "bugfables/diff/diff.h"
#include "bugfables/family.h"
#include "core/family.h"
#include "rpgmaker/family.h"

static rpg_status add_pointer(void *context, const char *pointer, struct pair values)
{
    struct doc change;
    TRY(change_values(context, "pointer", pointer[0] ? pointer : "the whole file", values, "absent",
                      &change));
    struct doc subject = doc_object(change, "subject");
    doc_text(subject, "pointer", pointer);
    doc_flag(subject, "in_old", values.old != NULL);
    doc_flag(subject, "in_new", values.new != NULL);
    return RPG_OK;
}

static rpg_status compare_rpg_maker(struct comparison *both)
{
    rpg_save *old = both->old_save;
    rpg_save *new = both->new_save;
    if (both->scope != DIFF_NAMED &&
        (save_require_game(old, NULL) != RPG_OK || save_require_game(new, NULL) != RPG_OK))
        return RPG_OK;
    TRY(model_of(old, &both->old, both->values.err));
    TRY(model_of(new, &both->new, both->values.err));
    compare_party(both);
    compare_actors(both);
    compare_bags(both);
    TRY(compare_flags(both));
    compare_whereabouts(both);
    return RPG_OK;
}

const struct differ rpgmaker_differ = { compare_rpg_maker, note_rpg_maker, find_rpg_maker };
const struct differ bugfables_differ = { compare_bugfables, note_bugfables, find_bugfables };

static rpg_status compare(struct comparison *both, rpg_save *old, rpg_save *new, rpg_error *err)
{
    if (old->family != new->family)
        return fail(err, RPG_ERR_FORMAT,
                    "the old save is from %s and the new one from %s, so they cannot be compared",
                    old->family->name, new->family->name);
    TRY(new->family->differ->compare(both));
    if (both->scope != DIFF_NAMED)
        TRY(values_compare(&both->values, pair_find(&both->values, ""), add_pointer, both));
    TRY(arena_status(both->values.arena, err));
    TRY(save_status(old, err));
    return save_status(new, err);
}

rpg_status diff_saves(rpg_save *old, rpg_save *new, enum diff_scope scope, struct doc changes,
                      rpg_error *err)
{
    struct arena arena = { 0 };
    struct comparison both = {
        .old_save = old,
        .new_save = new,
        .scope = scope,
        .values = { .old = &old->ex, .new = &new->ex, .arena = &arena, .err = err },
        .changes = changes,
    };
    rpg_status status = compare(&both, old, new, err);
    arena_free(&arena);
    return status;
}
