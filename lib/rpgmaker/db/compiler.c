#include "rpgmaker/db/compiler.h"

#include <quickjs/quickjs.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/utf8.h"

enum {
    /* Looking up names takes QuickJS quadratic time. */
    LONGEST_SCRIPT = 256 * 1024,
    STACK_BYTES = 96 * 1024,
    REMEMBERED = 1 << 13,
};

struct block {
    _Alignas(max_align_t) struct block *next;
    struct block **link; /* What points to it. */
};

/* QuickJS's compiler does not survive every failed allocation, so it never sees one: we jump out
 * of it, and free its blocks ourselves. */
struct compiler {
    struct block *blocks;
    jmp_buf out_of_memory;
    JSContext *context;
    struct buffer shape;
    uint64_t sound[REMEMBERED]; /* Hashes of scripts that compiled, since games repeat them. */
};

static void unlink_block(struct block *block)
{
    *block->link = block->next;
    if (block->next)
        block->next->link = block->link;
}

static void release(JSMallocState *state, void *memory)
{
    (void)state;
    if (!memory)
        return;
    struct block *block = (struct block *)memory - 1;
    unlink_block(block);
    free(block);
}

static void *reallocate(JSMallocState *state, void *memory, size_t size)
{
    struct compiler *compiler = state->opaque;
    if (size == 0) {
        release(state, memory);
        return NULL;
    }
    struct block *old = memory ? (struct block *)memory - 1 : NULL;
    if (old)
        unlink_block(old);
    struct block *block = realloc(old, sizeof *block + size);
    if (!block) {
        free(old);
        longjmp(compiler->out_of_memory, 1);
    }
    *block = (struct block){ compiler->blocks, &compiler->blocks };
    if (block->next)
        block->next->link = &block->next;
    compiler->blocks = block;
    return block + 1;
}

static void *allocate(JSMallocState *state, size_t size)
{
    return reallocate(state, NULL, size ? size : 1);
}

static size_t unknown_size(const void *memory)
{
    (void)memory;
    return 0;
}

static void start(struct compiler *compiler)
{
    static const JSMallocFunctions allocator = { allocate, release, reallocate, unknown_size };
    JSRuntime *runtime = JS_NewRuntime2(&allocator, compiler);
    JS_SetMaxStackSize(runtime, STACK_BYTES);
    compiler->context = JS_NewContextRaw(runtime);
    JS_AddIntrinsicBaseObjects(compiler->context);
    JS_AddIntrinsicEval(compiler->context);
    JS_AddIntrinsicRegExpCompiler(compiler->context);
}

static void read_error(JSContext *context, JSValue error, struct syntax_error *out)
{
    static const char prefix[] = "SyntaxError: ";
    const char *text = JS_ToCString(context, error);
    /* The others are about QuickJS's own limits. */
    if (text && slice_starts(slice_of(text), prefix) && !strstr(text, "stack overflow")) {
        const char *message = text + strlen(prefix);
        size_t size = strlen(message);
        if (size >= sizeof out->message)
            size = utf8_start(message, sizeof out->message - 1);
        snprintf(out->message, sizeof out->message, "%.*s", (int)size, message);
        JSValue line = JS_GetPropertyStr(context, error, "lineNumber");
        if (JS_ToInt32(context, &out->line, line) != 0 || out->line < 1)
            out->line = 1;
    }
    JS_FreeCString(context, text);
}

/* False when out of memory, after which the compiler can only be freed. */
static bool compile(struct compiler *compiler, const struct buffer *script,
                    struct syntax_error *out)
{
    *out = (struct syntax_error){ 0 };
    if (setjmp(compiler->out_of_memory) != 0)
        return false;
    if (!compiler->context)
        start(compiler);
    JSContext *context = compiler->context;
    JS_UpdateStackTop(JS_GetRuntime(context));
    JSValue result = JS_Eval(context, buffer_text(script), script->size, "script",
                             JS_EVAL_TYPE_GLOBAL | JS_EVAL_FLAG_COMPILE_ONLY);
    if (JS_IsException(result)) {
        result = JS_GetException(context);
        read_error(context, result, out);
    }
    JS_FreeValue(context, result);
    return true;
}

/* Whether "=", "+=" or the like comes next, or a "++" or "--" that no operand follows. */
static bool starts_assignment(const char *text)
{
    text += strspn(text, " \t\n");
    if (strncmp(text, "++", 2) == 0 || strncmp(text, "--", 2) == 0)
        return strchr(";,)]}\n", text[2 + strspn(text + 2, " \t")]) != NULL;
    if (strncmp(text, "<<", 2) == 0 || strncmp(text, ">>", 2) == 0)
        text += strspn(text, "<>");
    text += strspn(text, "+-*/%|&^");
    return text[0] == '=' && text[1] != '=' && text[1] != '>';
}

/* V8 compiles "f() = 1", and throws only if it runs. So we try "f().x = 1" in its place. */
static bool compile_as_v8(struct compiler *compiler, const struct buffer *script,
                          struct syntax_error *out)
{
    if (!compile(compiler, script, out))
        return false;
    if (!slice_starts(slice_of(out->message), "invalid "))
        return true;
    struct buffer mended = { 0 };
    for (size_t i = 0; i < script->size; i++) {
        buffer_add_char(&mended, script->data[i]);
        if (script->data[i] == ')' && starts_assignment(script->data + i + 1))
            buffer_add(&mended, slice_of(".x"));
    }
    bool has_memory = !mended.failed && compile(compiler, &mended, out);
    buffer_free(&mended);
    /* That leaves "++f()", which we cannot tell from "++1". */
    if (strstr(out->message, "invalid increment") && strchr(script->data, '('))
        *out = (struct syntax_error){ 0 };
    return has_memory;
}

/* QuickJS may word a stack that ran out as an ordinary syntax error. */
static bool nests_deeply(const char *text)
{
    enum { DEEPEST_JUDGED = 64 };
    int depth = 0;
    for (; *text && depth <= DEEPEST_JUDGED; text++) {
        if (strchr("([{", *text))
            depth++;
        else if (strchr(")]}", *text) && depth > 0)
            depth--;
    }
    return depth > DEEPEST_JUDGED;
}

/* How many digits start the text, if they are a plain number whose value cannot decide whether the
 * script compiles, as it can in "/a{2,1}/", "/[9-0]/" or "08". Otherwise 0. */
static size_t plain_number(int before, const char *text)
{
    if (*text < '0' || *text > '9' || !strchr("([, =+*<>", before))
        return 0;
    size_t digits = strspn(text, "0123456789");
    return strchr(")];, ", text[digits]) && (*text != '0' || digits == 1) ? digits : 0;
}

/* Games repeat a script with other ids, and those need only be compiled once. */
static void without_numbers(const struct buffer *script, struct buffer *out)
{
    buffer_truncate(out, 0);
    char *start = buffer_reserve(out, script->size);
    char *end = start;
    for (size_t i = 0; start && i < script->size;) {
        size_t digits = plain_number(i > 0 ? script->data[i - 1] : ' ', script->data + i);
        *end++ = (char)(digits > 0 ? '1' : script->data[i]);
        i += digits > 0 ? digits : 1;
    }
    if (start)
        buffer_commit(out, (size_t)(end - start));
}

bool compiler_check(struct compiler **compiler, const struct buffer *script,
                    struct syntax_error *out)
{
    *out = (struct syntax_error){ 0 };
    if (script->failed || (!*compiler && !(*compiler = calloc(1, sizeof **compiler))))
        return false;
    struct buffer *shape = &(*compiler)->shape;
    without_numbers(script, shape);
    if (shape->failed)
        return false;
    uint64_t hash = hash_bytes(buffer_text(shape), shape->size);
    uint64_t *sound = &(*compiler)->sound[hash % REMEMBERED];
    if (*sound == hash || script->size > LONGEST_SCRIPT)
        return true;
    if (!compile_as_v8(*compiler, script, out)) {
        compiler_free(*compiler);
        *compiler = NULL;
        return false;
    }
    if (out->line != 0 && nests_deeply(buffer_text(script)))
        *out = (struct syntax_error){ 0 };
    if (out->line == 0)
        *sound = hash;
    return true;
}

void compiler_free(struct compiler *compiler)
{
    if (!compiler)
        return;
    for (struct block *block = compiler->blocks, *next; block; block = next) {
        next = block->next;
        free(block);
    }
    buffer_free(&compiler->shape);
    free(compiler);
}
