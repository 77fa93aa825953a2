/* What an item's formula and effects do from the menu. Cleo has 150 HP, and is poisoned. */
#include "check/sample_game.h"
#include "save/fixture.h"

#define EFFECT(code, id, value)                                                                    \
    "{\"code\":" #code ",\"dataId\":" #id ",\"value1\":" #value ",\"value2\":0}"
#define DAMAGE(type, formula, variance)                                                            \
    "{\"critical\":false,\"elementId\":0,\"formula\":\"" formula "\",\"type\":" #type              \
    ",\"variance\":" #variance "}"
#define CLEO "/actors/_data/3/"

/* Without a pointer, the outcome is part of the reason for a refusal. */
static const struct {
    const char *damage;
    const char *effects;
    const char *pointer;
    const char *outcome;
} potions[] = {
    { DAMAGE(3, " 30 ", 0), "[]", CLEO "_hp", "180" },
    { DAMAGE(3, "30", 20), "[]", NULL, "random amount" },
    { DAMAGE(1, "30", 0), "[" EFFECT(13, 0, 1) "]", NULL, "deals damage" },
    { NULL, "[" EFFECT(31, 2, 5) "]", CLEO "_buffs", "[0,0,1,0,0,0,0,0]" },
    { NULL, "[" EFFECT(31, 2, 5) "," EFFECT(31, 2, 3) "]", CLEO "_buffTurns/2", "5" },
    { NULL, "[" EFFECT(31, 2, 5) "," EFFECT(31, 2, 5) "," EFFECT(31, 2, 5) "]", CLEO "_buffs/2",
      "2" },
    { NULL, "[" EFFECT(31, 2, 5) "," EFFECT(33, 2, 0) "]", CLEO "_buffs/2", "0" },
    { NULL, "[" EFFECT(34, 2, 0) "]", NULL, "no effect" },
    { NULL, "[" EFFECT(22, 3, 1) "," EFFECT(21, 4, 1) "]", CLEO "_states", "[4]" },
    { NULL, "[" EFFECT(21, 4, 0.5) "]", NULL, "adds a state by chance" },
    { NULL, "[" EFFECT(21, 3, 1) "]", NULL, "no effect" },
    { NULL, "[" EFFECT(22, 3, 0.5) "]", NULL, "removes a state by chance" },
    { NULL, "[" EFFECT(41, 0, 0) "]", CLEO "_states", "[]" },
};

TEST_ROWS(edit, an_effect_is_applied_unless_chance_decides, COUNT_OF(potions))
{
    const char *path = sample_copy("save1.json");
    if (potions[_i].damage)
        set_value("Items", "/1/damage", potions[_i].damage);
    set_value("Items", "/1/effects", potions[_i].effects);
    rpg_save *save = open_save(path);
    if (!potions[_i].pointer) {
        assert_refused(save, "use Potion Cleo", potions[_i].outcome);
        return;
    }
    apply(save, "use Potion Cleo");
    assert_raw(save, potions[_i].pointer, potions[_i].outcome);
}
