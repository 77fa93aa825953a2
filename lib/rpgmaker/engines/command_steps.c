/* The steps of a move route. */
#include "rpgmaker/engines/command_rows.h"

const struct field route_fields[ROUTE_FIELD_COUNT] = {
    { .name = "list", .type = FIELD_STEPS, VITAL },
    { FLAG("repeat"), OPTIONAL },
    { FLAG("skippable"), OPTIONAL },
    { FLAG("wait"), OPTIONAL },
};

static const struct command_info steps[] = {
    [0] = { .name = "End" },
    [1] = { .name = "Move Down" },
    [2] = { .name = "Move Left" },
    [3] = { .name = "Move Right" },
    [4] = { .name = "Move Up" },
    [5] = { .name = "Move Lower Left" },
    [6] = { .name = "Move Lower Right" },
    [7] = { .name = "Move Upper Left" },
    [8] = { .name = "Move Upper Right" },
    [9] = { .name = "Move at Random" },
    [10] = { .name = "Move toward Player" },
    [11] = { .name = "Move away from Player" },
    [12] = { .name = "Step Forward" },
    [13] = { .name = "Step Backward" },
    [14] = { .name = "Jump", TAKES({ NUMBER("x") }, { NUMBER("y") }) },
    [15] = { .name = "Wait", TAKES({ NUMBER("frames") }) },
    [16] = { .name = "Turn Down" },
    [17] = { .name = "Turn Left" },
    [18] = { .name = "Turn Right" },
    [19] = { .name = "Turn Up" },
    [20] = { .name = "Turn 90 Degrees Right" },
    [21] = { .name = "Turn 90 Degrees Left" },
    [22] = { .name = "Turn 180 Degrees" },
    [23] = { .name = "Turn 90 Degrees Right or Left" },
    [24] = { .name = "Turn at Random" },
    [25] = { .name = "Turn toward Player" },
    [26] = { .name = "Turn away from Player" },
    [27] = { .name = "Switch On", TAKES({ REF("switch", RPG_SWITCHES, not_stored), WRITES }) },
    [28] = { .name = "Switch Off", TAKES({ REF("switch", RPG_SWITCHES, not_stored), WRITES }) },
    [29] = { .name = "Change Speed", TAKES({ NUMBER("speed") }) },
    [30] = { .name = "Change Frequency", TAKES({ NUMBER("frequency") }) },
    [31] = { .name = "Walking Animation On" },
    [32] = { .name = "Walking Animation Off" },
    [33] = { .name = "Stepping Animation On" },
    [34] = { .name = "Stepping Animation Off" },
    [35] = { .name = "Direction Fix On" },
    [36] = { .name = "Direction Fix Off" },
    [37] = { .name = "Through On" },
    [38] = { .name = "Through Off" },
    [39] = { .name = "Transparent On" },
    [40] = { .name = "Transparent Off" },
    [41] = { .name = "Change Image", TAKES(CHARACTER_IMAGE) },
    [42] = { .name = "Change Opacity", TAKES({ NUMBER("opacity") }) },
    [43] = { .name = "Change Blend Mode", TAKES({ INT("blend mode") }) },
    [44] = { .name = "Play SE", TAKES({ AUDIO(se_fields) }) },
    [45] = { .name = "Script", TAKES({ SCRIPT("script") }) },
};

const struct command_info *step_info_of(int code)
{
    return (size_t)code < COUNT_OF(steps) ? &steps[code] : NULL;
}
