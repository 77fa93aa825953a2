#include "codec/disguise.h"

#include "base/utf8.h"
#include "codec/codec.h"

enum { SAMPLE_SIZE = 256, LEAST_SAMPLE = 16, CONTROL_SHARE = 32 };

static const struct {
    const char *start;
    const char *what;
} signatures[] = {
    { "\x1F\x8B", "compressed with gzip" },
    { "x\x01", "compressed with zlib" },
    { "x\x9C", "compressed with zlib" },
    { "x\xDA", "compressed with zlib" },
    { "x\xC2\x9C", "compressed with zlib" },
    { "x\xC3\x9A", "compressed with zlib" },
    { "RPGMV", "encrypted like the game's images" },
    { "U2FsdGVkX1", "encrypted with a password (CryptoJS or OpenSSL)" },
    { "Salted__", "encrypted with a password (CryptoJS or OpenSSL)" },
};

/* How lz-string's base64 starts for { and [, each as a narrow and as a wide unit. */
static const char *const lz_starts[] = { "N4", "No", "t4", "to" };

static const char *base64_kind(struct slice bytes)
{
    for (size_t i = 0; i < COUNT_OF(lz_starts); i++)
        if (slice_starts(bytes, lz_starts[i]))
            return "compressed with lz-string";
    return "compressed or encrypted, in base64 or hexadecimal";
}

const char *disguise_of(struct slice bytes)
{
    bytes = slice_trim(utf8_skip_bom(bytes));
    for (size_t i = 0; i < COUNT_OF(signatures); i++)
        if (slice_starts(bytes, signatures[i].start))
            return signatures[i].what;
    size_t size = bytes.size < SAMPLE_SIZE ? bytes.size : SAMPLE_SIZE;
    if (size < LEAST_SAMPLE || bytes.data[0] == '{' || bytes.data[0] == '[')
        return NULL;
    size_t digits = 0;
    size_t controls = 0;
    for (size_t i = 0; i < size; i++) {
        unsigned char byte = (unsigned char)bytes.data[i];
        if (byte == 0) /* Zeros mean UTF-16 or a lost block. */
            continue;
        digits += strchr(BASE64_DIGITS "=\r\n", byte) != NULL;
        controls += byte < ' ' && !strchr("\t\r\n", byte);
    }
    if (digits == size)
        return base64_kind(bytes);
    return controls > size / CONTROL_SHARE ? "binary: encrypted, compressed or damaged" : NULL;
}
