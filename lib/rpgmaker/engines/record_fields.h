/* What a row of a record's fields says beside its type: see struct field. */
#pragma once

#include "rpgmaker/db/tables.h"
#include "rpgmaker/rules/catalog.h"

enum wording_kind {
    AS_VALUE,
    /* Of each row of a list, or of one object. */
    AS_TRAIT,
    AS_EFFECT,
    AS_DAMAGE,
    AS_LEARNING,
    AS_DROP,
    AS_ACTION,
    AS_MEMBER,
    AS_TROOP_PAGE,
    /* Of a whole value. */
    AS_EQUIPS,
    AS_PRICE,
    AS_GOLD,
    AS_PARAMS,
    AS_EXP_CURVE,
};

extern const char *const param_words[PARAM_COUNT + 1];

/* What the value of a trait or an effect is. */
enum amount {
    AMOUNT_NONE,
    AMOUNT_RATE,
    AMOUNT_ADDED_PERCENT,
    AMOUNT_CHANCE,
    AMOUNT_ADDED,
    AMOUNT_TURNS,
    AMOUNT_RECOVERY
};

/* A field without one is shown after the others, under its key. */
struct shown {
    int rank;          /* A record's fields are shown by rising rank. */
    const char *label; /* NULL leaves it out. */
    const char *usual; /* Not worth a line. */
    const char *unit;
    const char *needs; /* The key of a setting without which it means nothing. */
    enum wording_kind wording;
    enum amount amount;
};

/* Where a field goes in struct record, or in the struct of a list's row. */
struct stored {
    enum store_type {
        /* One value, at the offset. */
        STORE_INT,
        STORE_NUMBER,
        STORE_FLAG,
        STORE_TEXT,
        STORE_MEMBERS, /* An object whose own fields say where they go. */
        /* Lists, each of which has one place. */
        STORE_PARAMS,
        STORE_TRAITS,
        STORE_EQUIPS,
        STORE_EXP_CURVE,
        STORE_CURVES,
        STORE_LEARNINGS,
        STORE_EFFECTS,
        STORE_DROPS,
    } type;
    size_t offset;
};
