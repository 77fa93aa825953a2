#include "rpgmaker/db/script_memo.h"

#include <stdlib.h>

#include "json/documents.h"

static void log_mention(void *log, const struct mention *mention)
{
    buffer_printf(log, "%d %d %d at %u;", mention->to, mention->id, mention->writes,
                  mention->line.span->start);
}

static void log_scan(struct script_memo *memo, struct script_text text, struct buffer *log)
{
    struct script_summary summary = script_memo_scan(memo, text, log_mention, log);
    buffer_printf(log, "reach %u at %u", summary.reach, summary.text.line.span->start);
}

/* Few enough scripts that they repeat, and enough that they share slots. */
static void add_random_commands(struct buffer *out, uint64_t *seed)
{
    static const char *const endings[] = {
        "", " = 1", " + (", "; eval(x)", "+v[1]+v[2]+v[3]+v[4]+v[5]+v[6]+v[7]",
    };
    for (int i = 0; i < 3000; i++) {
        int code = random_below(seed, 5) ? 355 : 655;
        const char *list = random_below(seed, 2) ? "v" : "$gameSwitches._data";
        uint32_t id = random_below(seed, 30);
        buffer_printf(out, "%c{\"code\":%d,\"indent\":0,\"parameters\":[\"%s[%u]%s\"]}",
                      i ? ',' : '[', code, list, id,
                      endings[random_below(seed, COUNT_OF(endings))]);
    }
    buffer_add_char(out, ']');
}

TEST(script_memo, gives_what_a_scan_gives)
{
    uint64_t seed = 1;
    struct script_memo *memo = calloc(1, sizeof *memo);
    ck_assert(memo);
    struct buffer commands = { 0 };
    struct json_index index = { 0 };
    add_random_commands(&commands, &seed);
    JSON_EACH (command, parse_valid(&index, commands.data)) {
        struct script_text text = { json_first(json_get(command, "parameters")), json_next(command),
                                    random_below(&seed, 2) };
        struct buffer scanned = { 0 };
        struct buffer recalled = { 0 };
        log_scan(NULL, text, &scanned);
        log_scan(memo, text, &recalled);
        ck_assert_str_eq(buffer_text(&recalled), buffer_text(&scanned));
        buffer_free(&scanned);
        buffer_free(&recalled);
    }
    json_index_free(&index);
    buffer_free(&commands);
    free(memo);
}
