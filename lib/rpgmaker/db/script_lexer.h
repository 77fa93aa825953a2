/* Splits JavaScript or Ruby into tokens, straight from its JSON spelling. It allocates and runs
 * nothing. */
#pragma once

#include "rpgmaker/db/script.h"

enum token_kind { TOKEN_END, TOKEN_NAME, TOKEN_ID, TOKEN_LITERAL, TOKEN_MARK };

enum { LONGEST_NAME = 23 };

struct token {
    enum token_kind kind;
    int value;           /* TOKEN_ID: a plain decimal integer. TOKEN_MARK: one punctuation mark. */
    struct json line;    /* The string in which it starts. */
    struct slice digits; /* TOKEN_ID: as it is spelt there. */
    char name[LONGEST_NAME + 1]; /* Empty for a longer name, and for other kinds. */
};

/* What the last token lets come next, which tells a division from a regular expression. */
enum expecting { EXPECT_ANYTHING, EXPECT_OPERATOR, EXPECT_UNSURE };

struct script_lexer {
    struct script_text text;
    struct slice rest; /* Of the current line. */
    int point;         /* The next code point, or -1 at the end. */
    enum expecting expecting;
    bool after_dot;
    bool spreads;    /* Within "...". */
    bool after_head; /* After a word such as "if", whose bracket a statement follows. */
    bool starts_line;
    bool guessed; /* The tokens may be wrong, or have ended early. */
    size_t depth;
    struct open_bracket {
        char mark; /* '$' for a template's substitution. */
        bool is_head;
    } open[SCRIPT_DEPTH];
};

void script_lexer_start(struct script_lexer *lexer, struct script_text text);

/* Gives TOKEN_END at the end, and once a quote or a bracket does not pair up. */
void script_lexer_next(struct script_lexer *lexer, struct token *token);
