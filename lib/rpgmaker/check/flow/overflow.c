/* Lines of a message that the window cuts off. Widths are known only for the stock font, in which
 * a character is half as wide as the font's size, or for a full-width one as wide. */
#include <ctype.h>

#include "rpgmaker/check/flow/flow.h"

enum { MESSAGE_LINE = 401, ICON_WIDTH = 36, SIZE_STEP = 12, MARGINS = 36, LARGEST = 10000 };

/* In pixels. */
struct window {
    bool measured;
    int font_size; /* 0 if the layout is not known. */
    int room;
    int face;
};

/* What code names in order to change the message window, the screen or the font. */
static const char *const layout_words[] = {
    "Window_Message",
    "essageWindow",
    "Window_Base.prototype.process",
    "Window_Base.prototype.convert",
    "Window_Base.prototype.flush",
    "Window_Base.prototype.reset",
    "Window_Base.prototype.standard",
    "Window_Base.prototype.textWidth",
    "Game_Message.prototype",
    "command101",
    "_boxWidth",
    "boxWidth =",
    "boxWidth=",
    "adjustBoxSize",
    "uiAreaWidth",
    "prototype.mainFont",
    "prototype.windowPadding",
    "measureTextWidth =",
    "GameFont",
    "loadFont",
    "FontManager",
    NULL,
};

/* Whether a file has this text, whatever its white space. Authors edit the engine in place. */
static bool file_has(struct checker *checker, const char *name, const char *squeezed)
{
    struct buffer text = { 0 };
    rpg_error err;
    rpg_status status = source_read(game_source(checker->game), name, &text, &err);
    checker->findings.arena.failed |= status == RPG_ERR_NOMEM;
    size_t size = 0;
    for (size_t i = 0; status == RPG_OK && i < text.size; i++)
        if ((unsigned char)text.data[i] > ' ')
            text.data[size++] = text.data[i];
    buffer_truncate(&text, size);
    bool found = strstr(buffer_text(&text), squeezed) != NULL;
    buffer_free(&text);
    return found;
}

static struct window mv_window(struct checker *checker)
{
    /* Window_Base.standardFontFace takes a system font for these. */
    struct slice locale = json_spelling(json_get(game_system(checker->game), "locale"));
    bool is_stock =
        !slice_starts(locale, "zh") && !slice_starts(locale, "ko") &&
        file_has(checker, "../fonts/gamefont.css", "GameFont;src:url(\"mplus-1m-regular.ttf\")") &&
        file_has(checker, "../js/rpg_managers.js", "SceneManager._boxWidth=816;") &&
        file_has(checker, "../js/rpg_windows.js", "standardFontSize=function(){return28;");
    return (struct window){ .font_size = is_stock ? 28 : 0, .room = 816 - MARGINS, .face = 168 };
}

static struct window mz_window(struct checker *checker, struct json advanced)
{
    struct slice font = json_spelling(json_get(advanced, "mainFontFilename"));
    int size = json_int(json_get(advanced, "fontSize"), 0);
    int width = json_int(json_get(advanced, "uiAreaWidth"), 0);
    bool is_stock = slice_equal(font, slice_of("mplus-1m-regular.woff")) && size > 0 &&
                    size < LARGEST && width > MARGINS && width < LARGEST &&
                    file_has(checker, "../js/rmmz_scenes.js",
                             "messageWindowRect=function(){constww=Graphics.boxWidth;");
    if (!is_stock)
        return (struct window){ 0 };
    return (struct window){ .font_size = size, .room = width - MARGINS, .face = 160 };
}

static const struct window *window_of(struct checker *checker)
{
    struct window *window = checker->facts[TOPIC_OVERFLOW];
    if (!window->measured && !plugins_may_name(checker, layout_words)) {
        struct json advanced = json_get(game_system(checker->game), "advanced");
        *window = json_exists(advanced) ? mz_window(checker, advanced) : mv_window(checker);
    }
    window->measured = true;
    return window;
}

/* 0 for a combining mark, and for what another font may draw. */
static int columns_of(uint32_t point)
{
    static const struct {
        uint32_t first;
        uint32_t last;
        int columns;
    } ranges[] = {
        { 0x20, 0x7E, 1 },     { 0xA0, 0x17F, 1 },    { 0x391, 0x45F, 1 },   { 0x2010, 0x2026, 1 },
        { 0x3000, 0x3098, 2 }, { 0x309B, 0x9FFF, 2 }, { 0xFF01, 0xFF60, 2 }, { 0xFF61, 0xFF9F, 1 },
    };
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        if (point >= ranges[i].first && point <= ranges[i].last)
            return ranges[i].columns;
    return 0;
}

struct pen {
    int size; /* Of the font; 0 once it is not known. */
    double x;
    int lost; /* Characters and icons of which more than half is cut off. */
    int room;
};

static void advance(struct pen *pen, double width, bool is_visible)
{
    pen->lost += is_visible && width > 0 && pen->x + width / 2 > pen->room;
    pen->x += width;
}

static void skip_parameter(struct slice *rest)
{
    for (int depth = 0; rest->size > 0 && (depth > 0 || *rest->data == '[');) {
        uint32_t point = json_take_point(rest);
        depth += (point == '[') - (point == ']');
    }
}

/* Window_Base.processEscapeCharacter. A name or a variable may be empty, so it takes no room. */
static void take_escape(struct pen *pen, struct slice *rest)
{
    struct slice code = { rest->data, 0 };
    while (rest->size > 0 && isalpha((unsigned char)*rest->data)) {
        json_take_point(rest);
        code.size++;
    }
    if (code.size > 0) {
        skip_parameter(rest);
        if (code.size == 1 && text_holds(code, "i"))
            advance(pen, ICON_WIDTH, true);
        else if (code.size == 2 && (text_holds(code, "fs") || text_holds(code, "px")))
            pen->size = 0;
        return;
    }
    uint32_t mark = rest->size > 0 ? json_take_point(rest) : 0;
    if (mark == '\\')
        advance(pen, pen->size / 2.0, true);
    else if (mark == '{' && pen->size <= 96)
        pen->size += SIZE_STEP;
    else if (mark == '}' && pen->size >= 24)
        pen->size -= SIZE_STEP;
}

static void draw_line(struct pen *pen, struct slice rest)
{
    pen->x = 0;
    pen->lost = 0;
    while (rest.size > 0 && pen->size > 0) {
        uint32_t point = json_take_point(&rest);
        bool is_space = point == ' ' || point == 0xA0 || point == 0x3000;
        if (point == '\\')
            take_escape(pen, &rest);
        else if (point == '\n')
            pen->x = 0;
        else
            advance(pen, columns_of(point) * pen->size / 2.0, !is_space);
    }
}

static void check_message(struct walker *walker, const struct command *command)
{
    if (command->code != CODE_TEXT || walker->skipped)
        return;
    struct checker *checker = walker->context;
    const struct window *window = window_of(checker);
    bool has_face = window->font_size > 0 && json_truthy(command_parameter(command, 0));
    struct pen pen = { .size = window->font_size,
                       .room = window->room - (has_face ? window->face : 0) };
    struct command line = *command;
    while (pen.size > 0) {
        line = command_read(json_next(line.value), line.index + 1);
        if (line.code != MESSAGE_LINE)
            return;
        struct json text = command_parameter(&line, 0);
        draw_line(&pen, json_spelling(text));
        if (pen.lost > 0)
            checker_report(checker, RULE_TEXT_OVERFLOW, SEVERITY_NOTE, text,
                           in_command(checker, &line), CAUSE("the line is wider than the window"),
                           findings_printf(&checker->findings, "%d character%s cut off", pen.lost,
                                           pen.lost == 1 ? " is" : "s are"),
                           "break the line, or shorten it");
        /* A larger font may start a new page, which resets it. */
        if (pen.size > window->font_size)
            pen.size = window->font_size;
    }
}

const struct topic overflow_topic = {
    .facts_size = sizeof(struct window),
    .visitor = { .command = check_message },
    .codes = { CODE_TEXT },
};
