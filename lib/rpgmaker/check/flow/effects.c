#include "rpgmaker/check/flow/flow.h"

enum { IF_SCRIPT = 12, OPERAND_SCRIPT = 4, STEP_ON = 27, STEP_OFF = 28, STEP_SCRIPT = 45 };

unsigned route_effects(struct json route)
{
    unsigned effects = 0;
    COMMAND_EACH (step, json_get(route, "list")) {
        if (step.code == STEP_SCRIPT)
            return DOES_ANYTHING;
        if (step.code == STEP_ON || step.code == STEP_OFF)
            effects = CHANGES_SHARED;
    }
    return effects;
}

unsigned command_effects(const struct command *command)
{
    switch (command->code) {
    case CODE_IF:
        return json_int(command_parameter(command, 0), 0) == IF_SCRIPT ? DOES_ANYTHING : 0;
    case CODE_VARIABLES:
        return json_int(command_parameter(command, 3), 0) == OPERAND_SCRIPT ? DOES_ANYTHING
                                                                            : CHANGES_SHARED;
    case CODE_ROUTE:
        return route_effects(command_parameter(command, 1));
    case CODE_SELF_SWITCH:
        return CHANGES_OWN;
    case CODE_ERASE:
        return ERASES_EVENT;
    case CODE_SWITCHES:
    case 103: /* Input Number */
    case 104: /* Select Item */
    case 126: /* Change Items */
    case 285: /* Get Location Info */
    case 302: /* Shop Processing */
        return CHANGES_SHARED;
    case CODE_TRANSFER:
    case 311: /* Change HP, State and Parameter can kill the party. */
    case 313:
    case 317:
    case 353: /* Game Over */
    case 354: /* Return to Title Screen */
        return LEAVES_MAP;
    case 129: /* Change Party Member: a removal can leave only the dead. */
        return CHANGES_SHARED | (json_truthy(command_parameter(command, 1)) ? LEAVES_MAP : 0);
    case CODE_CALL:
    case CODE_BATTLE:
    case 351: /* Open Menu Screen */
    case CODE_SCRIPT:
    case CODE_PLUGIN_MV:
    case CODE_PLUGIN_MZ:
        return DOES_ANYTHING;
    default:
        return command->info ? 0 : DOES_ANYTHING;
    }
}

unsigned list_effects(struct json list)
{
    unsigned effects = 0;
    COMMAND_EACH (command, list) {
        effects |= command_effects(&command);
        if (effects == DOES_ANYTHING)
            break;
    }
    return effects;
}
