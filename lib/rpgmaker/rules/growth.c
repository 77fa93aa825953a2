/* Experience, levels and classes. Each change ends with a refresh. */
#include "rpgmaker/rules/changes.h"

#include <math.h>

#include "base/number.h"

/* Above any plugin's cap. It ends the level-up loop when the exp curve is flat. */
enum { HIGHEST_LEVEL = 9999 };

static const struct record *class_of(const struct party *party, const struct actor *actor)
{
    return catalog_find(party->catalog, RPG_CLASSES, actor->class_id);
}

int actor_max_level(const struct party *party, const struct actor *actor)
{
    const struct record *record = catalog_find(party->catalog, RPG_ACTORS, actor->id);
    double level = party->limits.level;
    if (party->catalog->level_by_note && record && record->actor.noted_max_level > 0)
        level = record->actor.noted_max_level;
    if (level == 0)
        level = record ? record->actor.max_level : actor->level;
    return number_to_int(fmin(level, HIGHEST_LEVEL));
}

bool actor_on_curve(const struct party *party, const struct actor *actor)
{
    const struct record *class = class_of(party, actor);
    return actor->exp >= class_exp_for_level(class, actor->level) &&
           (actor->level >= actor_max_level(party, actor) ||
            actor->exp < class_exp_for_level(class, actor->level + 1));
}

void actor_change_exp(struct party *party, struct actor *actor, double exp)
{
    const struct record *class = class_of(party, actor);
    int most = actor_max_level(party, actor);
    actor->exp = fmax(exp, 0);
    if (actor->level < 0 || actor->level > HIGHEST_LEVEL)
        actor->level = actor->level < 0 ? 0 : HIGHEST_LEVEL;
    while (actor->level < most && actor->exp >= class_exp_for_level(class, actor->level + 1)) {
        actor->level++;
        for (size_t i = 0; i < class->class.learning_count; i++)
            if (class->class.learnings[i].level == actor->level)
                actor_learn(party->arena, actor, class->class.learnings[i].skill);
    }
    while (actor->level > 1 && actor->exp < class_exp_for_level(class, actor->level))
        actor->level--;
    actor_refresh(party, actor);
}

void actor_change_level(struct party *party, struct actor *actor, int level)
{
    level = number_to_int(fmax(fmin(level, actor_max_level(party, actor)), 1));
    actor_change_exp(party, actor, class_exp_for_level(class_of(party, actor), level));
}

void actor_change_class(struct party *party, struct actor *actor, int class_id)
{
    actor->class_id = class_id;
    if (party->catalog->engine->class_change_relearns)
        actor->level = 0;
    actor_change_exp(party, actor, actor->exp);
}
