/* The rules that run the game's scripts, in the confined helper. */
#pragma once

#include "rpgmaker/check/checker.h"

/* RPG_ERR_NOT_FOUND if the game has no scripts. Scripts that pass a limit are a failure too. */
rpg_status check_run(struct checker *checker, rpg_error *err);
