#include "rpgmaker/db/script_memo.h"

#include "base/hash.h"
#include "rpgmaker/db/commands.h"

struct recorder {
    struct memo_slot *slot;
    mention_fn *found;
    void *context;
};

static void record(void *context, const struct mention *mention)
{
    const struct recorder *recorder = context;
    struct memo_slot *slot = recorder->slot;
    if (slot->mention_count < MEMO_MENTIONS)
        slot->mentions[slot->mention_count] = *mention;
    slot->mention_count++;
    recorder->found(recorder->context, mention);
}

struct script_summary script_memo_scan(struct script_memo *memo, struct script_text text,
                                       mention_fn *found, void *context)
{
    struct slice spelling = json_spelling(text.line);
    if (!memo || spelling.size == 0 || spelling.size > MEMO_TEXT ||
        command_read(text.more, 0).code == CODE_SCRIPT_LINE)
        return script_scan(text, found, context);

    struct memo_slot *slot = &memo->slots[hash_bytes(spelling.data, spelling.size) % MEMO_SLOTS];
    if (slot->is_formula == text.is_formula &&
        slice_equal((struct slice){ slot->spelling, slot->size }, spelling)) {
        for (size_t i = 0; i < slot->mention_count; i++) {
            slot->mentions[i].line = text.line;
            found(context, &slot->mentions[i]);
        }
        slot->summary.text = text;
        return slot->summary;
    }

    *slot = (struct memo_slot){ .is_formula = text.is_formula };
    slot->summary = script_scan(text, record, &(struct recorder){ slot, found, context });
    if (slot->mention_count <= MEMO_MENTIONS) {
        memcpy(slot->spelling, spelling.data, spelling.size);
        slot->size = spelling.size;
    }
    return slot->summary;
}
