/* Collecting findings, for any checker. Each thread needs its own collection. */
#pragma once

#include "base/doc.h"
#include "core/check/cause.h"
#include "json/locate.h"

enum severity { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR, SEVERITY_COUNT };

extern const char *const severity_names[SEVERITY_COUNT];

/* An id never changes, and rpgkit-rules(5) has an entry for each. A row with only an id stands for
 * a rule that another family describes. */
struct rule_info {
    const char *id;
    enum severity severity; /* The usual one. */
    const char *summary;
    const char *explanation;
    const char *remedy;
};

/* Goes through the rules of all families. NULL past the last. */
const struct rule_info *rule_at(size_t index);

struct place {
    const char *file;
    const char *pointer;           /* NULL for the file as a whole. */
    struct json_position position; /* Zeroed if there is none. */
};

/* Its message reads "SUBJECT: CAUSE, so OUTCOME; REMEDY". Only the cause is always there. */
struct finding {
    unsigned rule; /* A row of the collection's rules. */
    enum severity severity;
    struct place place;
    struct json at;      /* Instead of a place: a value, which findings_settle will locate. */
    const char *subject; /* The record, event or command that it is in. */
    const struct cause *cause;
    const char *outcome;
    const char *remedy;
    const char *fix; /* A script that mends a save. It must last until the report. */
};

/* What is kept of a finding, since its cause points into a file that is about to be freed. */
struct kept_finding {
    unsigned rule;
    enum severity severity;
    struct place place;
    struct json at;
    const char *message;
    const char *kind; /* The part of the cause that the fingerprint covers. */
    const char *fix;
    const char *command; /* NULL or empty for none. */
};

/* batches.c: some of one file's findings, which wait for the report in compressed form, so that a
 * badly damaged game takes little memory. */
struct batch {
    char *file;
    unsigned char *bytes;
    size_t size;
    size_t plain_size;
};

/* Zeroed, it is empty. */
struct batches {
    struct batch *items;
    size_t count;
    size_t capacity;
};

/* These return false when out of memory. */

/* Stores findings that have places, and no fixes. */
bool batches_add(struct batches *batches, const struct kept_finding *findings, size_t count);
bool batches_merge(struct batches *batches, struct batches *other);

/* Orders them so that batches_take goes through the files by name. */
void batches_sort(struct batches *batches);

/* Removes the next file's batches, and replaces plain with their findings. */
bool batches_take(struct batches *batches, struct buffer *plain);

/* Takes the first finding off what batches_take gave. Its text stays there. */
struct kept_finding batch_next(struct slice *plain);

void batches_free(struct batches *batches);

/* Zeroed but for its rules, it is empty. A failed allocation sticks, and findings_report returns
 * it. */
struct findings {
    const struct rule_info *rules;
    struct kept_finding *items;
    size_t count;
    size_t capacity;
    size_t settled;   /* Those before this all have a place. */
    size_t files;     /* How many were checked, for the summary. */
    bool lean;        /* Compress them when there are many, and report them as a packed list. */
    bool omits_lines; /* The files are not text, so a position only orders their findings. */
    struct batches batches;
    /* If set, gives the folder of a file that is not in the report's own, or NULL. */
    const char *(*folder_of)(void *context, const char *file);
    void *folder_context;
    /* If set, says why nobody can meet an error, or gives NULL. An error with an excuse is reported
     * as a warning, under the fingerprint that it would have had. */
    const char *(*excuse)(void *context, const struct kept_finding *error);
    void *excuse_context;
    struct buffer scratch;
    struct arena texts; /* Those of the items. */
    struct arena arena;
};

void findings_add(struct findings *findings, const struct finding *finding);

/* Gives the finding that was added last the words of the event command that it is about. */
void findings_quote(struct findings *findings, const struct buffer *command);

/* Text for a finding. Never NULL. In a lean collection it lasts only until findings_settle. */
PRINTF_LIKE(2) const char *findings_printf(struct findings *findings, const char *format, ...);

/* Locates the findings about a file's values, in one pass. Call it before the next file. */
void findings_settle(struct findings *findings, const char *file, struct json root);

/* Takes over another collection's findings, which must be settled. It still owns their text. */
void findings_merge(struct findings *findings, struct findings *other);

/* Adds "findings", ordered by file and position, and "summary" to an object. */
rpg_status findings_report(struct findings *findings, struct doc report, rpg_error *err);

/* Adds "summary" to a report. counts is by severity. */
void findings_add_summary(struct doc report, const double *counts, double files);

void findings_free(struct findings *findings);
