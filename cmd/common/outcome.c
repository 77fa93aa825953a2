#include "outcome.h"

#include "hits.h"

struct label wins_label(const rpg_doc *summary)
{
    return label_format("%d of %d: %.10s (95%% interval %.20s)", rpg_doc_int(summary, "wins"),
                        rpg_doc_int(summary, "runs"),
                        percent_label(rpg_doc_number(summary, "win_rate")).text,
                        interval_label(summary).text);
}

struct label interval_label(const rpg_doc *summary)
{
    return label_format("%.10s-%.10s",
                        percent_label(rpg_doc_number(summary, "win_interval/0")).text,
                        percent_label(rpg_doc_number(summary, "win_interval/1")).text);
}

struct label draws_label(const rpg_doc *report)
{
    int draws = rpg_doc_int(report, "draws");
    int aborted = rpg_doc_int(report, "aborted");
    int cap = rpg_doc_int(report, "turn_cap");
    if (draws == 0)
        return (struct label){ "0" };
    if (aborted == draws)
        return label_format("%d, called off by the game", draws);
    if (aborted == 0)
        return label_format("%d, undecided after %d turn%s", draws, cap, plural((size_t)cap));
    return label_format("%d: %d called off by the game, the rest undecided after %d turn%s", draws,
                        aborted, cap, plural((size_t)cap));
}

struct label turns_label(const rpg_doc *summary)
{
    int least = rpg_doc_int(summary, "min_turns");
    int most = rpg_doc_int(summary, "max_turns");
    if (least == most)
        return label_format("%d", least);
    return label_format("%.1f on average, from %d to %d", rpg_doc_number(summary, "turns"), least,
                        most);
}

struct label hp_left_label(const rpg_doc *doc)
{
    if (!rpg_doc_has(doc, "hp_left"))
        return (struct label){ "-" };
    return percent_label(rpg_doc_number(doc, "hp_left"));
}
