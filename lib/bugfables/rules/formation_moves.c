/* A list of moves, such as "battle, swap 0 1". */
#include <rpgkit/formation.h>

#include <ctype.h>

#include "base/number.h"

enum { MOST_WORDS = 3 };

static struct slice take_word(struct slice *text)
{
    const char *start = text->data;
    const char *end = start + text->size;
    while (start < end && isspace((unsigned char)*start))
        start++;
    const char *stop = start;
    while (stop < end && !isspace((unsigned char)*stop))
        stop++;
    *text = slice_between(stop, end);
    return slice_between(start, stop);
}

static rpg_status make_move(rpg_formation *formation, struct slice text, rpg_error *err)
{
    struct slice words[MOST_WORDS + 1];
    size_t count = 0;
    while (count < COUNT_OF(words) && (words[count] = take_word(&text)).size > 0)
        count++;
    if (count == 1 && slice_equal(words[0], slice_of("switch"))) {
        rpg_formation_switch(formation);
        return RPG_OK;
    }
    if (count == 1 && slice_equal(words[0], slice_of("battle")))
        return rpg_formation_start_battle(formation, err);

    int called = 0;
    int targeted = 0;
    bool rotates = count == 1 && slice_equal(words[0], slice_of("rotate"));
    bool swaps = count == MOST_WORDS && slice_equal(words[0], slice_of("swap")) &&
                 number_parse_id(words[1], &called) && number_parse_id(words[2], &targeted);
    if (!rotates && !swaps)
        return fail(err, RPG_ERR_USAGE,
                    "the moves are switch, battle, rotate and swap INDEX INDEX, with commas "
                    "between them");
    if (!formation->in_battle)
        return fail(err, RPG_ERR_USAGE, "this is a move in a battle; put \"battle\" before it");
    if (swaps)
        return rpg_formation_switch_pos(formation, (size_t)called, (size_t)targeted, err);
    rpg_formation_switch_party(formation);
    return RPG_OK;
}

rpg_status rpg_formation_replay(rpg_formation *formation, const char *moves, rpg_error *err)
{
    for (size_t number = 1; *moves; number++) {
        moves += strspn(moves, " ");
        struct slice move = { moves, strcspn(moves, ",") };
        rpg_error why;
        rpg_status status = make_move(formation, move, &why);
        if (status != RPG_OK)
            return fail(err, status, "move %zu, \"%.*s\": %s", number,
                        move.size < 40 ? (int)move.size : 40, move.data, why.message);
        moves += move.size + (moves[move.size] == ',');
    }
    return RPG_OK;
}
