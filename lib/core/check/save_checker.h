/* What a family's check of a save works with. */
#pragma once

#include <rpgkit/save.h>

#include "core/check/findings.h"

struct save_checker {
    struct jsonex *ex;
    rpg_game *game;
    const char *file;
    bool is_quick;            /* See save_check_quickly. */
    struct save_facts *facts; /* The family's own, if it needs any. */
    struct findings findings;
    struct doc report;
    struct doc notes; /* On what could not be checked. */
};

/* As rpg_check_save, but without running a game's scripts. */
rpg_status save_check_quickly(rpg_save *save, rpg_doc **out, rpg_error *err);

/* Text that lasts as long as the check. Never NULL. */
#define save_words(checker, ...) findings_printf(&(checker)->findings, __VA_ARGS__)

/* fix is a script in the edit language that relies on no other finding's. It and the outcome may be
 * NULL. */
void save_report(struct save_checker *checker, unsigned rule, enum severity severity,
                 const char *pointer, const char *fix, const struct cause *cause,
                 const char *outcome);
#define save_error(checker, rule, ...) save_report(checker, rule, SEVERITY_ERROR, __VA_ARGS__)
#define save_warning(checker, rule, ...) save_report(checker, rule, SEVERITY_WARNING, __VA_ARGS__)
