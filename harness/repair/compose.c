#include "repair/compose.h"

#include "repair/unit.h"

#include <string.h>

constexpr gsize PADDED_NUMBER = 8; // digits
constexpr gsize SHORTEST_ADDRESS = 4;

typedef struct {
    const Style *style;
    const Quotable *source;
    Span line;
    gsize at;
    GString *regex;
} Composer;

static bool comes_next(const Composer *composer, gsize at, const char *text)
{
    return span_has_prefix(span_slice(composer->line, at, composer->line.length), text);
}

static gsize find(const Composer *composer, gsize from, const char *text)
{
    Span line = composer->line;
    const char *found = memmem(line.bytes + from, line.length - from, text, strlen(text));
    return found ? (gsize)(found - line.bytes) : line.length;
}

static gsize skip(const Composer *composer, gsize at, const char *bytes)
{
    while (at < composer->line.length && composer->line.bytes[at] &&
           strchr(bytes, composer->line.bytes[at]))
        at++;
    return at;
}

static gsize skip_digits(const Composer *composer, gsize at)
{
    return skip(composer, at, "0123456789abcdef");
}

static void quote_until(Composer *composer, gsize end)
{
    literal_append(composer->regex, composer->source, composer->at, end);
    composer->at = end;
}

static void stand_for(Composer *composer, const char *regex, gsize end)
{
    g_string_append(composer->regex, regex);
    composer->at = end;
}

static void write_blanks(Composer *composer)
{
    gsize end = piece_end(composer->line, composer->at);
    bool has_tab = find(composer, composer->at, "\t") < end;
    if (end == composer->line.length)
        quote_until(composer, end);
    else if (has_tab && (*composer->style->gap || composer->at == 0))
        stand_for(composer, *composer->style->gap ? composer->style->gap : "\\s+", end);
    while (composer->at < end) {
        gsize spaces = skip(composer, composer->at, " ");
        if (spaces > composer->at + 1)
            stand_for(composer, " +", spaces);
        else
            quote_until(composer, composer->at + 1);
    }
}

// Writes "0+10" for "00000010".
static void write_padded_number(Composer *composer, gsize end)
{
    if (comes_next(composer, composer->at, "0x"))
        quote_until(composer, composer->at + 2);
    if (comes_next(composer, composer->at, "0") &&
        !quotable_hides(composer->source, composer->at, end))
        stand_for(composer, "0+", MIN(skip(composer, composer->at, "0"), end));
    quote_until(composer, end);
}

// In a table, zeros pad a number. In an instruction or data, they are part of what is checked.
static void write_rest(Composer *composer, bool is_table)
{
    static const char offset[] = " at offset 0x";
    Span line = composer->line;
    while (composer->at < line.length) {
        gsize end = piece_end(line, composer->at);
        Span piece = span_slice(line, composer->at, end);
        // readelf's headings say where in the file a table is.
        if (is_table && line.bytes[line.length - 1] == ':' &&
            comes_next(composer, composer->at, offset)) {
            quote_until(composer, composer->at + strlen(offset));
            stand_for(composer, "[0-9a-f]+", skip_digits(composer, composer->at));
        } else if (piece_kind(*piece.bytes) == UNIT_BLANKS) {
            write_blanks(composer);
        } else if (is_table && piece.length >= PADDED_NUMBER && word_is_hex(piece)) {
            write_padded_number(composer, end);
        } else {
            quote_until(composer, end);
        }
    }
}

// objdump's first line names a scratch file, which is no part of what a test checks.
static bool begin_banner(Composer *composer)
{
    static const char banner[] = ":     file format ";
    gsize at = find(composer, 0, banner);
    if (at < composer->line.length)
        stand_for(composer, ".*: +file format ", at + strlen(banner));
    return at < composer->line.length;
}

// "  1c:\t..." is an instruction, and "\t\t\t1c: R_..." its relocation.
static bool begin_instruction(Composer *composer)
{
    gsize start = skip(composer, 0, " \t"), end = skip_digits(composer, start);
    bool is_relocation = comes_next(composer, 0, "\t");
    if (end == start || !comes_next(composer, end, is_relocation ? ": " : ":\t"))
        return false;
    const char *address = composer->style->address;
    stand_for(composer, is_relocation && *address == ' ' ? "\\s+[0-9a-f]+" : address, end);
    return true;
}

// "00000010 <name>:" is a label, and "00000010 <name+0x4> " begins an instruction.
static bool begin_label(Composer *composer)
{
    const Style *style = composer->style;
    gsize start = comes_next(composer, 0, "0x") ? 2 : 0, end = skip_digits(composer, start);
    if (end < start + SHORTEST_ADDRESS || !comes_next(composer, end, start ? " " : " <"))
        return false;
    quote_until(composer, start);
    if (strcmp(style->label, "0+") == 0)
        write_padded_number(composer, end);
    else
        stand_for(composer, style->label, end);
    gsize close = find(composer, end, "> ");
    if (!start && *style->symbol && close < composer->line.length) {
        quote_until(composer, end + strlen(" <"));
        stand_for(composer, style->symbol, close);
    }
    return true;
}

// " 0010 01020304 0506   ......" from objdump -s, or the same from readelf -x with "  0x" in front.
// The text at the end only repeats the bytes.
static bool write_contents(Composer *composer)
{
    constexpr gsize DATA_WIDTH = 36;
    bool is_readelf = comes_next(composer, 0, "  0x");
    gsize start = is_readelf ? 4 : 1,
          end = skip_digits(composer, MIN(start, composer->line.length));
    if (!comes_next(composer, 0, " ") || end < start + SHORTEST_ADDRESS ||
        !comes_next(composer, end, " ") ||
        skip(composer, end, "0123456789abcdef ") <= end + DATA_WIDTH)
        return false;
    gsize data_end = MIN(find(composer, end, "  "), end + DATA_WIDTH);
    quote_until(composer, start);
    stand_for(composer, "[0-9a-f]+", end);
    quote_until(composer, data_end);
    g_string_append(composer->regex, comes_next(composer, data_end, "  ") ? "  .*" : " .*");
    return true;
}

// A message begins with the path of its source file.
static void begin_message(Composer *composer)
{
    gsize colon = find(composer, 0, ":");
    if (colon < composer->line.length && colon > 0 && quotable_hides(composer->source, 0, 1))
        stand_for(composer, ".*", colon);
}

GString *compose(const Style *style, const Quotable *line)
{
    Composer composer = {style, line, line->text, .regex = g_string_sized_new(line->text.length)};
    if (begin_banner(&composer) && style) {
        g_string_append(composer.regex, ".*");
    } else if (!style) {
        quote_until(&composer, line->text.length);
    } else if (begin_instruction(&composer) || begin_label(&composer)) {
        write_rest(&composer, false);
    } else if (!write_contents(&composer)) {
        begin_message(&composer);
        write_rest(&composer, composer.at == 0);
    }
    return composer.regex;
}
