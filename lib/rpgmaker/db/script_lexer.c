#include "rpgmaker/db/script_lexer.h"

#include <limits.h>

enum { END = -1, MORE_SCRIPT = 655 };

bool script_text_advance(struct script_text *text)
{
    while (json_int(json_get(text->more, "code"), 0) == MORE_SCRIPT) {
        struct json line = json_first(json_get(text->more, "parameters"));
        text->more = json_next(text->more);
        if (json_exists(line)) {
            text->line = line;
            return true;
        }
    }
    return false;
}

static void start_next_line(struct script_lexer *lexer)
{
    lexer->point = script_text_advance(&lexer->text) ? '\n' : END;
    if (lexer->point != END)
        lexer->rest = json_spelling(lexer->text.line);
}

static inline void advance(struct script_lexer *lexer)
{
    struct slice *rest = &lexer->rest;
    if (rest->size == 0) {
        start_next_line(lexer);
    } else if (rest->data[0] == '\\' || rest->data[0] & 0x80) {
        lexer->point = (int)json_take_point(rest);
    } else {
        lexer->point = (unsigned char)*rest->data++;
        rest->size--;
    }
}

static bool take(struct script_lexer *lexer, int point)
{
    if (lexer->point != point)
        return false;
    advance(lexer);
    return true;
}

static bool is_line_end(int point)
{
    return point == '\n' || point == '\r' || point == 0x2028 || point == 0x2029;
}

static inline bool is_space(int point)
{
    if (point < 0x80)
        return point == ' ' || (point >= '\t' && point <= '\r');
    return point == 0xA0 || point == 0x1680 || (point >= 0x2000 && point <= 0x200A) ||
           is_line_end(point) || point == 0x202F || point == 0x205F || point == 0x3000 ||
           point == 0xFEFF;
}

static bool is_digit(int point)
{
    return point >= '0' && point <= '9';
}

static inline bool is_ascii_in_name(unsigned char byte)
{
    /* A bit for each of "$", the digits, the letters and "_". */
    static const uint64_t bits[4] = { 0x03FF001000000000, 0x07FFFFFE87FFFFFE };
    return bits[byte / 64] >> byte % 64 & 1;
}

static inline bool is_in_name(int point)
{
    if (point >= 0x80)
        return !is_space(point);
    return is_ascii_in_name((unsigned char)point);
}

static void give_up(struct script_lexer *lexer)
{
    lexer->guessed = true;
    lexer->point = END;
}

static void skip_line(struct script_lexer *lexer)
{
    while (lexer->point != END && !is_line_end(lexer->point))
        advance(lexer);
}

static void skip_comment(struct script_lexer *lexer)
{
    while (lexer->point != END) {
        lexer->starts_line |= is_line_end(lexer->point);
        if (!take(lexer, '*'))
            advance(lexer);
        else if (take(lexer, '/'))
            return;
    }
    give_up(lexer);
}

static void read_string(struct script_lexer *lexer, const struct token *token)
{
    while (!take(lexer, token->value)) {
        if (lexer->point == END || lexer->point == '\n' || lexer->point == '\r') {
            give_up(lexer);
            return;
        }
        if (take(lexer, '\\') && take(lexer, '\r'))
            take(lexer, '\n');
        else
            advance(lexer);
    }
    lexer->expecting = EXPECT_OPERATOR;
}

static void read_pattern(struct script_lexer *lexer)
{
    bool in_class = false;
    while (in_class || !take(lexer, '/')) {
        bool escaped = take(lexer, '\\');
        if (lexer->point == END || is_line_end(lexer->point)) {
            give_up(lexer);
            return;
        }
        if (!escaped && (lexer->point == '[' || lexer->point == ']'))
            in_class = lexer->point == '[';
        advance(lexer);
    }
    while (is_in_name(lexer->point))
        advance(lexer);
    lexer->expecting = EXPECT_OPERATOR;
}

static void open_bracket(struct script_lexer *lexer, struct open_bracket bracket)
{
    lexer->expecting = EXPECT_ANYTHING;
    if (lexer->depth < SCRIPT_DEPTH) {
        lexer->open[lexer->depth++] = bracket;
        return;
    }
    give_up(lexer);
}

/* Up to the closing quote, or the next substitution: `${a}` in JavaScript, and "#{a}" in Ruby. */
static void read_template(struct script_lexer *lexer)
{
    bool is_ruby = lexer->text.is_ruby;
    while (!take(lexer, is_ruby ? '"' : '`')) {
        if (lexer->point == END) {
            give_up(lexer);
            return;
        }
        if (!take(lexer, is_ruby ? '#' : '$')) {
            take(lexer, '\\');
            advance(lexer);
        } else if (take(lexer, '{')) {
            open_bracket(lexer, (struct open_bracket){ .mark = '$' });
            return;
        }
    }
    lexer->expecting = EXPECT_OPERATOR;
}

static bool is_one_of(const char *name, const char *const *words)
{
    for (; *words; words++)
        if (name[0] == (*words)[0] && strcmp(name, *words) == 0)
            return true;
    return false;
}

/* Most of a script is names, so their plain bytes are copied without being decoded. The closing
 * quote of the JSON string ends such a run. */
static void take_name(struct script_lexer *lexer, char name[LONGEST_NAME + 1])
{
    size_t size = 0;
    do {
        name[size] = (char)(lexer->point < 0x80 ? lexer->point : '?');
        size += size < LONGEST_NAME;
        const char *at = lexer->rest.data;
        for (; size < LONGEST_NAME && is_ascii_in_name((unsigned char)*at); at++)
            name[size++] = *at;
        lexer->rest = slice_between(at, lexer->rest.data + lexer->rest.size);
        advance(lexer);
    } while (is_in_name(lexer->point));
    if (name[LONGEST_NAME])
        memset(name, 0, LONGEST_NAME + 1);
}

static void read_name(struct script_lexer *lexer, struct token *token, bool is_member)
{
    static const char *const heads[] = { "if", "while", "for", "with", "await", NULL };
    static const char *const prefixes[] = {
        "return", "typeof", "instanceof", "in",      "new",   "delete",   "void",     "throw",
        "case",   "do",     "else",       "extends", "break", "continue", "debugger", NULL,
    };
    static const char *const names_too[] = { "of", "yield", "await", NULL };
    take_name(lexer, token->name);
    token->kind = TOKEN_NAME;
    lexer->expecting = EXPECT_OPERATOR;
    if (is_member || token->name[0] < 'a')
        return;
    lexer->after_head = is_one_of(token->name, heads);
    if (is_one_of(token->name, prefixes))
        lexer->expecting = EXPECT_ANYTHING;
    else if (is_one_of(token->name, names_too))
        lexer->expecting = EXPECT_UNSURE;
}

static void read_number(struct script_lexer *lexer, struct token *token)
{
    bool is_plain = lexer->point != '0'; /* 010 is eight. */
    bool has_dot = false;
    /* The first digit has been taken, and JSON may spell it as an escape. */
    static const char escape[] = "\\u003";
    const size_t escape_size = sizeof escape - 1;
    const char *start = lexer->rest.data - 1;
    if ((size_t)(start - json_spelling(lexer->text.line).data) >= escape_size &&
        memcmp(start - escape_size, escape, escape_size) == 0)
        start -= escape_size;
    token->value = 0;
    for (; is_in_name(lexer->point) || (lexer->point == '.' && !has_dot); advance(lexer)) {
        token->digits = slice_between(start, lexer->rest.data);
        has_dot |= lexer->point == '.';
        is_plain = is_plain && is_digit(lexer->point) && token->value < INT_MAX / 10;
        if (is_plain)
            token->value = token->value * 10 + (lexer->point - '0');
    }
    token->kind = is_plain ? TOKEN_ID : TOKEN_LITERAL;
    lexer->expecting = EXPECT_OPERATOR;
}

static bool closes(int closer, char opener)
{
    if (opener == '(')
        return closer == ')';
    return closer == (opener == '[' ? ']' : '}');
}

static void close_bracket(struct script_lexer *lexer, const struct token *token)
{
    if (lexer->depth == 0) {
        give_up(lexer);
        return;
    }
    struct open_bracket open = lexer->open[--lexer->depth];
    if (!closes(token->value, open.mark))
        give_up(lexer);
    else if (open.mark == '$')
        read_template(lexer);
    else if (open.mark == '{') /* Only a parser can tell a block from an object. */
        lexer->expecting = EXPECT_UNSURE;
    else
        lexer->expecting = open.is_head ? EXPECT_UNSURE : EXPECT_OPERATOR;
}

static void read_slash(struct script_lexer *lexer, struct token *token)
{
    lexer->guessed |= lexer->expecting == EXPECT_UNSURE;
    if (lexer->expecting == EXPECT_OPERATOR) {
        lexer->expecting = EXPECT_ANYTHING;
    } else {
        token->kind = TOKEN_LITERAL;
        read_pattern(lexer);
    }
}

/* The mark itself has been taken. */
static void read_mark(struct script_lexer *lexer, struct token *token, bool after_head)
{
    int mark = token->value;
    token->kind = TOKEN_MARK;
    if (mark == '(' || mark == '[' || mark == '{') {
        open_bracket(lexer, (struct open_bracket){ (char)mark, after_head });
    } else if (mark == ';' || mark == ',' || mark == ':') {
        lexer->expecting = EXPECT_ANYTHING;
    } else if (mark == ')' || mark == ']' || mark == '}') {
        close_bracket(lexer, token);
    } else if (mark == '"' || mark == '\'') {
        token->kind = TOKEN_LITERAL;
        read_string(lexer, token);
    } else if (mark == '`') {
        token->kind = TOKEN_LITERAL;
        read_template(lexer);
    } else if (mark == '/') {
        read_slash(lexer, token);
    } else if ((mark == '+' || mark == '-') && take(lexer, mark)) {
        token->value = '='; /* It assigns, before or after its operand. */
        lexer->expecting = lexer->expecting == EXPECT_OPERATOR ? EXPECT_OPERATOR : EXPECT_UNSURE;
    } else {
        lexer->after_dot = mark == '#' || (mark == '.' && lexer->point != '.' && !lexer->spreads);
        lexer->spreads = mark == '.' && lexer->point == '.';
        lexer->expecting = EXPECT_ANYTHING;
    }
}

/* Scripts, unlike modules, take HTML's comment marks for the start of a line comment. */
static bool starts_odd_comment(const struct script_lexer *lexer, int mark)
{
    if (mark == '<')
        return lexer->point == '!' && slice_starts(lexer->rest, "--");
    if (mark == '#')
        return lexer->point == '!' && lexer->starts_line;
    return mark == '-' && lexer->starts_line && lexer->point == '-' &&
           slice_starts(lexer->rest, ">");
}

/* False if what it read was white space or a comment. */
static bool read_token(struct script_lexer *lexer, struct token *token)
{
    int first = lexer->point;
    *token = (struct token){ .line = lexer->text.line, .value = first };
    bool is_word = is_in_name(first);
    if (!is_word)
        advance(lexer);
    if (is_space(first)) {
        lexer->starts_line |= is_line_end(first);
        return false;
    }
    if (first == '/' && take(lexer, '*')) {
        skip_comment(lexer);
        return false;
    }
    if ((first == '/' && lexer->point == '/') || starts_odd_comment(lexer, first)) {
        skip_line(lexer);
        return false;
    }
    bool after_dot = lexer->after_dot;
    bool after_head = lexer->after_head;
    lexer->after_dot = lexer->after_head = lexer->starts_line = false;
    if (is_digit(first))
        read_number(lexer, token);
    else if (is_word)
        read_name(lexer, token, after_dot);
    else
        read_mark(lexer, token, after_head);
    return true;
}

/* Ruby's 'a' and %w[a b], after the opening mark. Brackets nest in them. */
static void read_ruby_text(struct script_lexer *lexer, int opener)
{
    static const char pairs[] = "()[]{}<>";
    const char *pair = strchr(pairs, opener);
    int closer = pair && (pair - pairs) % 2 == 0 ? pair[1] : opener;
    for (size_t depth = 1; depth > 0; advance(lexer)) {
        if (lexer->point == END) {
            give_up(lexer);
            return;
        }
        if (lexer->point == closer)
            depth--;
        else if (lexer->point == opener)
            depth++;
        else
            take(lexer, '\\');
    }
    lexer->expecting = EXPECT_OPERATOR;
}

static bool is_mark(int point)
{
    return point > ' ' && point < 0x7F && !is_in_name(point);
}

/* After a "%": takes the opening of a literal such as %w[a b] and gives its mark, or else 0. */
static int take_percent_opener(struct script_lexer *lexer)
{
    bool has_letter = lexer->point > 0 && lexer->point < 0x80 && strchr("qQrswWx", lexer->point) &&
                      lexer->rest.size > 0 && strchr("([{</|!", lexer->rest.data[0]);
    if (has_letter)
        advance(lexer);
    else if (lexer->expecting != EXPECT_ANYTHING || !is_mark(lexer->point))
        return 0;
    int opener = lexer->point;
    advance(lexer);
    return opener;
}

/* From "=begin" to the end of the line that starts with "=end". */
static void skip_ruby_comment(struct script_lexer *lexer)
{
    do {
        skip_line(lexer);
        advance(lexer);
    } while (lexer->point != END && !(lexer->point == '=' && slice_starts(lexer->rest, "end")));
    skip_line(lexer);
}

static void read_ruby_name(struct script_lexer *lexer, struct token *token)
{
    static const char *const prefixes[] = {
        "if",  "elsif", "else", "unless", "while", "until",  "when",
        "and", "or",    "not",  "then",   "do",    "return", NULL,
    };
    take_name(lexer, token->name);
    token->kind = TOKEN_NAME;
    size_t size = strlen(token->name);
    if (size > 0 && size < LONGEST_NAME && take(lexer, '?'))
        token->name[size] = '?';
    lexer->expecting = is_one_of(token->name, prefixes) ? EXPECT_ANYTHING : EXPECT_OPERATOR;
}

/* The mark itself has been taken. */
static void read_ruby_mark(struct script_lexer *lexer, struct token *token)
{
    int mark = token->value;
    int opener = mark == '%' ? take_percent_opener(lexer) : 0;
    const char *after = lexer->rest.data; /* At worst, the JSON string's closing quote. */
    token->kind = TOKEN_LITERAL;
    if (mark == '"')
        read_template(lexer);
    else if (mark == '\'' || mark == '`' || opener)
        read_ruby_text(lexer, opener ? opener : mark);
    else if (mark == '<' && lexer->point == '<' &&
             (*after == '-' || (*after >= 'A' && *after <= 'Z')))
        give_up(lexer); /* A here document. */
    else
        read_mark(lexer, token, false);
}

/* As read_token. */
static bool read_ruby_token(struct script_lexer *lexer, struct token *token)
{
    int first = lexer->point;
    *token = (struct token){ .line = lexer->text.line, .value = first };
    bool starts_line = lexer->starts_line;
    lexer->starts_line = first == '\n';
    if (first == '#') {
        skip_line(lexer);
    } else if (first == '=' && starts_line && slice_starts(lexer->rest, "begin")) {
        skip_ruby_comment(lexer);
    } else if (is_digit(first)) {
        read_number(lexer, token);
    } else if (is_in_name(first)) {
        read_ruby_name(lexer, token);
    } else {
        advance(lexer);
        if (first == '\n') /* It ends a statement. */
            lexer->expecting = EXPECT_ANYTHING;
        else if (!is_space(first))
            read_ruby_mark(lexer, token);
    }
    return token->kind != TOKEN_END;
}

void script_lexer_next(struct script_lexer *lexer, struct token *token)
{
    while (lexer->point != END)
        if (lexer->text.is_ruby ? read_ruby_token(lexer, token) : read_token(lexer, token))
            return;
    lexer->guessed |= lexer->depth > 0;
    *token = (struct token){ .kind = TOKEN_END };
}

void script_lexer_start(struct script_lexer *lexer, struct script_text text)
{
    memset(lexer, 0, offsetof(struct script_lexer, open));
    lexer->text = text;
    lexer->rest = json_spelling(text.line);
    lexer->starts_line = true;
    advance(lexer);
}
