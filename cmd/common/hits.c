#include "hits.h"

#include "labels.h"

struct label percent_label(double chance)
{
    if (chance > 0 && chance < 0.001)
        return (struct label){ "<0.1%" };
    if (chance < 1 && chance > 0.999)
        return (struct label){ ">99.9%" };
    return label_format("%.3g%%", (int)(chance * 1000 + 0.5) / 10.0);
}

struct label hit_range(const rpg_doc *hit)
{
    const char *mark = rpg_doc_flag(hit, "random") ? "~" : "";
    double least = rpg_doc_number(hit, "min");
    if (least >= rpg_doc_number(hit, "max"))
        return label_format("%s%s", mark, figure(hit, "min"));
    return label_format("%s%s%s%s", mark, figure(hit, "min"), least < 0 ? " to " : "-",
                        figure(hit, "max"));
}

struct label hit_critical(const rpg_doc *hit)
{
    double chance = rpg_doc_number(hit, "critical_chance");
    if (chance > 0)
        return label_format("%s (%s)", figure(hit, "critical"), percent_label(chance).text);
    return label_format("%s", rpg_doc_has(hit, "critical_chance") ? "-" : "?");
}

struct label hit_chance(const rpg_doc *hit)
{
    return rpg_doc_has(hit, "hit") ? percent_label(rpg_doc_number(hit, "hit"))
                                   : (struct label){ "?" };
}

struct label hit_kills(const rpg_doc *hit)
{
    bool is_harmless = rpg_doc_has(hit, "base") && rpg_doc_number(hit, "base") <= 0;
    return label_format("%s", is_harmless ? "-" : figure(hit, "hits_to_kill"));
}
