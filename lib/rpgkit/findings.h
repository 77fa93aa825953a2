/* What a pipeline does with a checker's report: choosing the findings that count, and passing them
 * on. dbcheck(1) describes the configuration file, fingerprints and the formats. */
#ifndef RPGKIT_FINDINGS_H
#define RPGKIT_FINDINGS_H

#include <rpgkit/doc.h>
#include <rpgkit/game.h>

RPG_BEGIN_DECLS

/* From the gravest. */
typedef enum { RPG_SEVERITY_ERROR, RPG_SEVERITY_WARNING, RPG_SEVERITY_NOTE } rpg_severity;

/* The strings last as long as the document that they were read from. */
typedef struct {
    const char *rule; /* An id of rpgkit-rules(5). */
    rpg_severity severity;
    const char *message;
    const char *file;
    const char *pointer;
    int line; /* Both count from 1, and are 0 where there is no text to point into. */
    int column;
    const char *fingerprint; /* NULL if the report gives none. */
    const char *fix;         /* A script that mends a save, or NULL. */
    RPG_RESERVED;
} rpg_finding;

/* Reads one member of a report's "findings". */
RPG_API void rpg_finding_read(const rpg_doc *finding, rpg_finding *out);

/* Which of a game's findings are reported, and how gravely. */
typedef struct rpg_filter rpg_filter;

/* A filter that passes everything. On success the caller owns *out. */
RPG_API rpg_status rpg_filter_new(rpg_filter **out, rpg_error *err);

/* Accepts NULL. */
RPG_API void rpg_filter_free(rpg_filter *filter);

/* Adds the rules and suppressions of a configuration file. */
RPG_API rpg_status rpg_filter_read_config(rpg_filter *filter, const char *path, rpg_error *err);

/* Reads the nearest .dbcheck.json at or above a game's data folder or archive, if there is one.
 * The search ends at the top of a git repository. */
RPG_API rpg_status rpg_filter_find_config(rpg_filter *filter, rpg_game *game, rpg_error *err);

/* level is "off", "note", "warning" or "error". It replaces an earlier one for the rule. */
RPG_API rpg_status rpg_filter_set_rule(rpg_filter *filter, const char *rule, const char *level,
                                       rpg_error *err);

/* Hides the findings of a report that was saved as JSON, each as often as it occurs there. */
RPG_API rpg_status rpg_filter_read_baseline(rpg_filter *filter, const char *path, rpg_error *err);

/* The same for a report in memory, such as a base game's. */
RPG_API rpg_status rpg_filter_add_baseline(rpg_filter *filter, const rpg_doc *report,
                                           rpg_error *err);

/* Hides the findings in all but the files that are given this way, named from the data folder. */
RPG_API rpg_status rpg_filter_add_file(rpg_filter *filter, const char *name, rpg_error *err);

/* Replaces a report of rpg_check_game with what passes. Each finding gains a "fingerprint", and the
 * report gains "hidden": {"off", "suppressed", "baseline", "other_files"} and "notes" on unused
 * suppressions. On failure the report is freed and *report is NULL. */
RPG_API rpg_status rpg_filter_apply(rpg_filter *filter, rpg_doc **report, rpg_error *err);

/* Joins the filtered reports of several games into one, which the caller owns. Their findings move
 * into it, and each gains its game's "folder". */
RPG_API rpg_status rpg_findings_join(rpg_doc *const *reports, size_t count, rpg_doc **out,
                                     rpg_error *err);

/* Folds findings that share a rule, a severity and a cause, keeping the first few of each kind.
 * The caller owns *out: [{"index", "more"}] in the report's order, where index is that of a finding
 * to show, and more counts those that are folded into it. Where one rule still has over ten
 * entries for one field of a table, each also has "alike": in the first, how many findings they
 * stand for in all, and in the others 0. */
RPG_API rpg_status rpg_findings_fold(const rpg_doc *report, size_t keep, rpg_doc **out,
                                     rpg_error *err);

/* A finding's file, from the working directory unless it was given as an absolute path elsewhere.
 * Free it with free(). NULL when out of memory. */
RPG_API char *rpg_findings_path(const rpg_doc *report, const rpg_doc *finding);

/* A game's or a save's report as a SARIF 2.1.0 log from the named tool. The caller owns *out. */
RPG_API rpg_status rpg_findings_sarif(const rpg_doc *report, const char *tool, rpg_doc **out,
                                      rpg_error *err);

RPG_END_DECLS

#endif
