/* The walk through VX Ace's scripts. Each line is read alone, so that Ruby which the lexer cannot
 * follow hides nothing in the lines after it. */
#include "rpgmaker/db/inferred.h"
#include "rpgmaker/db/walk.h"

static const struct field script_field = { .flags = FIELD_NAMED, .label = "script" };
static const struct field line_field = { .label = "line" };

struct line_walk {
    struct walker *walker;
    bool writes;
};

static void refer(void *context, const struct mention *mention)
{
    struct line_walk *walk = context;
    walk->writes |= mention->writes;
    walk_mention(walk->walker, mention, ORIGIN_INFERRED, NULL);
}

static void walk_line(struct walker *walker, struct json line, int index)
{
    struct line_walk walk = { .walker = walker };
    walker->steps[walker->depth++] = (struct walk_step){ &line_field, line, index };
    script_scan((struct script_text){ .line = line, .is_ruby = true }, refer, &walk);
    /* Words alone would take the write for a read. */
    if (!walk.writes)
        infer_from_ruby(walker, line);
    walker->depth--;
}

static void walk_script(struct walker *walker, struct json script)
{
    bool in_comment = false;
    int index = 0;
    walker->steps[walker->depth++] = (struct walk_step){ &script_field, script, -1 };
    JSON_EACH (line, json_get(script, "lines")) {
        in_comment |= slice_starts(json_spelling(line), "=begin");
        if (!in_comment)
            walk_line(walker, line, index);
        in_comment &= !slice_starts(json_spelling(line), "=end");
        index++;
    }
    walker->depth--;
}

void walk_scripts(struct walker *walker, struct json scripts)
{
    if (!walker->visitor->reference)
        return;
    JSON_EACH (script, scripts)
        walk_script(walker, script);
}
