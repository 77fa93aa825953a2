#include "rpgmaker/db/script_lexer.h"

#include <limits.h>

enum { END = -1, MORE_SCRIPT = 655 };

static void start_next_line(struct script_lexer *lexer)
{
    struct script_text *text = &lexer->text;
    if (json_int(json_get(text->more, "code"), 0) != MORE_SCRIPT) {
        lexer->point = END;
        return;
    }
    struct json line = json_first(json_get(text->more, "parameters"));
    if (json_exists(line)) {
        text->line = line;
        lexer->rest = json_spelling(line);
    }
    text->more = json_next(text->more);
    lexer->point = '\n';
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

/* The look-alikes of operators, quotes and brackets that word processors and input methods give. */
static bool is_stray(int point)
{
    if (point < 0x80)
        return false;
    return point == 0xD7 || point == 0xF7 || (point >= 0x2010 && point <= 0x2027) ||
           point == 0x2212 || point == 0x3001 || point == 0x3002 ||
           (point >= 0x3008 && point <= 0x3011) || (point >= 0xFF01 && point <= 0xFF0F) ||
           (point >= 0xFF1A && point <= 0xFF20);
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
        return !is_space(point) && !is_stray(point);
    return is_ascii_in_name((unsigned char)point);
}

static void stop(struct script_lexer *lexer, struct script_fault fault)
{
    if (lexer->fault.kind == SCRIPT_SOUND && !lexer->guessed)
        lexer->fault = fault;
    lexer->point = END;
    lexer->depth = 0;
    lexer->expecting = EXPECT_ANYTHING;
}

static void stop_at(struct script_lexer *lexer, enum script_fault_kind kind,
                    const struct token *token)
{
    stop(lexer, (struct script_fault){ kind, token->line, token->value });
}

static void skip_line(struct script_lexer *lexer)
{
    while (lexer->point != END && !is_line_end(lexer->point))
        advance(lexer);
}

static void skip_comment(struct script_lexer *lexer, const struct token *token)
{
    while (lexer->point != END) {
        lexer->starts_line |= is_line_end(lexer->point);
        if (!take(lexer, '*'))
            advance(lexer);
        else if (take(lexer, '/'))
            return;
    }
    stop_at(lexer, SCRIPT_OPEN_COMMENT, token);
}

static void read_string(struct script_lexer *lexer, const struct token *token)
{
    while (!take(lexer, token->value)) {
        if (lexer->point == END || lexer->point == '\n' || lexer->point == '\r') {
            stop_at(lexer, SCRIPT_OPEN_STRING, token);
            return;
        }
        if (take(lexer, '\\') && take(lexer, '\r'))
            take(lexer, '\n');
        else
            advance(lexer);
    }
    lexer->expecting = EXPECT_OPERATOR;
}

static void read_pattern(struct script_lexer *lexer, const struct token *token)
{
    bool in_class = false;
    while (in_class || !take(lexer, '/')) {
        bool escaped = take(lexer, '\\');
        if (lexer->point == END || is_line_end(lexer->point)) {
            stop_at(lexer, SCRIPT_OPEN_PATTERN, token);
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
    lexer->guessed = true;
    stop(lexer, lexer->fault);
}

/* Up to the closing quote, or the next substitution. */
static void read_template(struct script_lexer *lexer, struct json start)
{
    while (!take(lexer, '`')) {
        if (lexer->point == END) {
            stop(lexer, (struct script_fault){ SCRIPT_OPEN_TEMPLATE, start, '`' });
            return;
        }
        if (!take(lexer, '$')) {
            take(lexer, '\\');
            advance(lexer);
        } else if (take(lexer, '{')) {
            open_bracket(lexer, (struct open_bracket){ .line = start, .mark = '$' });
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
    token->value = 0;
    for (; is_in_name(lexer->point) || (lexer->point == '.' && !has_dot); advance(lexer)) {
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
        stop_at(lexer, SCRIPT_STRAY_BRACKET, token);
        return;
    }
    struct open_bracket open = lexer->open[--lexer->depth];
    if (!closes(token->value, open.mark))
        stop_at(lexer, SCRIPT_STRAY_BRACKET, token);
    else if (open.mark == '$')
        read_template(lexer, open.line);
    else if (open.mark == '{') /* Only a parser can tell a block from an object. */
        lexer->expecting = EXPECT_UNSURE;
    else
        lexer->expecting = open.is_head ? EXPECT_UNSURE : EXPECT_OPERATOR;
}

static void read_slash(struct script_lexer *lexer, struct token *token)
{
    lexer->guessed |= lexer->expecting == EXPECT_UNSURE;
    if (lexer->expecting == EXPECT_OPERATOR) {
        lexer->expecting = EXPECT_OPERAND;
    } else {
        token->kind = TOKEN_LITERAL;
        read_pattern(lexer, token);
    }
}

/* The mark itself has been taken. */
static void read_mark(struct script_lexer *lexer, struct token *token, bool after_head)
{
    int mark = token->value;
    bool ends_operand = mark == ')' || mark == ']' || mark == '}' || mark == ';' || mark == ',';
    token->kind = TOKEN_MARK;
    if (ends_operand && lexer->expecting == EXPECT_OPERAND) {
        stop_at(lexer, SCRIPT_NO_OPERAND, &lexer->last);
    } else if (mark == '(' || mark == '[' || mark == '{') {
        open_bracket(lexer, (struct open_bracket){ token->line, (char)mark, after_head });
    } else if (mark == ';' || mark == ',' || mark == ':') {
        lexer->expecting = EXPECT_ANYTHING;
    } else if (ends_operand) {
        close_bracket(lexer, token);
    } else if (mark == '"' || mark == '\'') {
        token->kind = TOKEN_LITERAL;
        read_string(lexer, token);
    } else if (mark == '`') {
        token->kind = TOKEN_LITERAL;
        read_template(lexer, token->line);
    } else if (mark == '/') {
        read_slash(lexer, token);
    } else if ((mark == '+' || mark == '-') && take(lexer, mark)) {
        token->value = '='; /* It assigns, before or after its operand. */
        lexer->expecting = lexer->expecting == EXPECT_OPERATOR ? EXPECT_OPERATOR : EXPECT_UNSURE;
    } else if (is_stray(mark) || (mark == '\\' && lexer->point != 'u')) {
        stop_at(lexer, SCRIPT_STRAY_CHARACTER, token);
    } else {
        lexer->after_dot = mark == '#' || (mark == '.' && lexer->point != '.' && !lexer->spreads);
        lexer->spreads = mark == '.' && lexer->point == '.';
        lexer->expecting = EXPECT_OPERAND;
    }
    lexer->last = *token;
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

static void finish(struct script_lexer *lexer)
{
    if (lexer->depth > 0) {
        const struct open_bracket *open = &lexer->open[lexer->depth - 1];
        int mark = open->mark == '$' ? '{' : open->mark;
        stop(lexer, (struct script_fault){ SCRIPT_OPEN_BRACKET, open->line, mark });
    } else if (lexer->expecting == EXPECT_OPERAND) {
        stop_at(lexer, SCRIPT_NO_OPERAND, &lexer->last);
    }
}

/* Whether a token cannot follow a value on the same line. */
static bool needs_operator(const struct token *token, int first)
{
    static const char *const infixes[] = { "in", "instanceof", "of", NULL };
    if (token->kind == TOKEN_NAME)
        return !is_one_of(token->name, infixes);
    return token->kind != TOKEN_MARK && first != '`';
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
        skip_comment(lexer, token);
        return false;
    }
    if ((first == '/' && lexer->point == '/') || starts_odd_comment(lexer, first)) {
        skip_line(lexer);
        return false;
    }
    bool after_dot = lexer->after_dot;
    bool after_head = lexer->after_head;
    bool after_value = lexer->after_value && !lexer->starts_line;
    lexer->after_dot = lexer->after_head = lexer->starts_line = false;
    if (is_digit(first))
        read_number(lexer, token);
    else if (is_word)
        read_name(lexer, token, after_dot);
    else
        read_mark(lexer, token, after_head);
    if (after_value && needs_operator(token, first))
        stop_at(lexer, SCRIPT_NO_OPERATOR, token);
    lexer->after_value = lexer->expecting == EXPECT_OPERATOR && token->kind != TOKEN_NAME &&
                         first != '+' && first != '-';
    return true;
}

void script_lexer_next(struct script_lexer *lexer, struct token *token)
{
    while (lexer->point != END)
        if (read_token(lexer, token))
            return;
    finish(lexer);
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
