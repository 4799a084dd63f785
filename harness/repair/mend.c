#include "repair/mend.h"

#include "repair/draft.h"
#include "repair/layout.h"
#include "repair/mirror.h"

// In the costs of a fit. One digit in common does not show which number a new one comes from.
constexpr guint CLOSE_CALL = 2;
constexpr guint CLOSE_BRANCH = 5;
constexpr guint MAX_RIVALS = 8; // other fits that are tried for one line

static void splice_clear(gpointer splice)
{
    g_free(((Splice *)splice)->text);
}

static void add_splice(const Layout *layout, GArray *splices, guint first, guint end, char *text)
{
    // The syntax's source has a "^" in front.
    const Token *tokens = layout->syntax->tokens;
    g_array_append_val(splices, ((Splice){tokens[first].start - 1U, tokens[end].start - 1U, text}));
}

// Returns the end of the run of changes from INDEX that are neighbours in the regex too.
static guint end_of_run(const Layout *layout, guint index)
{
    const Placement *here = &layout->placed[index];
    while (here + 1 < layout->placed + layout->count && here->fate != FATE_UNPADDED &&
           placement_is_change(here + 1) && here[1].fate != FATE_UNPADDED &&
           here[1].unit.first == here->unit.end)
        here++;
    return (guint)(here + 1 - layout->placed);
}

static bool is_inside(const Placement *placement, const Unit *branch)
{
    return placement->unit.first >= branch->first && placement->unit.end <= branch->end;
}

static bool has_change_inside(const Layout *layout, guint index)
{
    const Placement *branch = &layout->placed[index];
    for (guint i = index + 1; i < layout->count && is_inside(&layout->placed[i], &branch->unit);
         i++) {
        if (placement_is_change(&layout->placed[i]))
            return true;
    }
    return false;
}

static void mirror_changes(const Layout *layout, guint index, const Unit *other, GArray *splices)
{
    const Unit *branch = &layout->placed[index].unit;
    for (guint i = index + 1; i < layout->count && is_inside(&layout->placed[i], branch); i++) {
        const Placement *here = &layout->placed[i];
        Span text = layout_text(layout, here);
        if (!placement_is_change(here) || text.length != here->unit.end - here->unit.first)
            continue;
        for (guint at = 0; at < text.length; at++) {
            NewDigit digit = {here->unit.first + at, text.bytes[at]};
            if (g_ascii_isxdigit(digit.digit) &&
                mirror_digit(layout->syntax, branch, other, &digit))
                add_splice(layout, splices, digit.token, digit.token + 1,
                           g_strndup(&digit.digit, 1));
        }
    }
}

// Changes the branches that are other byte orders of the one at INDEX, unless SPLICES is nullptr.
// Returns whether there is any branch besides those.
static bool follow_in_other_branches(const Layout *layout, guint index, GArray *splices)
{
    const Unit *branch = &layout->placed[index].unit;
    Unit group = group_around(layout->syntax, branch);
    bool has_strangers = false;
    for (Unit other = group; other.first <= group.end; other.first = other.end + 1) {
        other.end = branch_end(layout->syntax, other.first, group.end);
        if (other.first == branch->first)
            continue;
        if (!mirror_exists(layout->syntax, branch, &other))
            has_strangers = true;
        else if (splices)
            mirror_changes(layout, index, &other, splices);
    }
    return has_strangers;
}

static int compare_splices(gconstpointer a, gconstpointer b)
{
    gsize left = ((const Splice *)a)->start, right = ((const Splice *)b)->start;
    return (left > right) - (left < right);
}

static GArray *splices_of(const Layout *layout)
{
    GArray *splices = g_array_new(false, false, sizeof(Splice));
    g_array_set_clear_func(splices, splice_clear);
    for (guint i = 0; i < layout->count; i++) {
        const Placement *first = &layout->placed[i];
        if (first->fate == FATE_BRANCH)
            follow_in_other_branches(layout, i, splices);
        if (!placement_is_change(first))
            continue;
        i = end_of_run(layout, i) - 1;
        GString *text = g_string_new(first->fate == FATE_UNPADDED ? "0*" : "");
        literal_append(text, layout->line, first->from, layout->placed[i].to);
        // A bare brace before a digit would begin a count.
        guint start = first->unit.first;
        if (g_ascii_isdigit(*text->str) &&
            span_is(syntax_text(layout->syntax, start - 1, start), "{") &&
            !placement_is_change(first - 1)) {
            g_string_prepend(text, "\\{");
            start--;
        }
        add_splice(layout, splices, start, layout->placed[i].unit.end, g_string_free(text, false));
    }
    g_array_sort(splices, compare_splices);
    return splices;
}

static bool follows_zeros(const Layout *layout, guint index)
{
    return token_is_zeros(&layout->syntax->tokens[layout->placed[index].unit.first - 1]);
}

static void describe_change(const Layout *layout, guint index, Mend *mend)
{
    const Placement *here = &layout->placed[index];
    Span old = syntax_text(layout->syntax, here->unit.first, here->unit.end),
         new = layout_text(layout, here);
    bool padded = follows_zeros(layout, index);
    bool is_number =
        word_is_hex(old) && word_is_hex(new) &&
        (word_is_number(old) || word_is_number(new) || MAX(old.length, new.length) == 1 || padded);
    bool is_blank =
        here->unit.kind == UNIT_BLANKS ||
        (here->unit.kind == UNIT_WILDCARD &&
         !syntax_accepts(layout->syntax, &layout->syntax->tokens[here->unit.first], '0') &&
         syntax_accepts(layout->syntax, &layout->syntax->tokens[here->unit.first], ' '));
    mend->replaced += old.length;
    mend->last_change = here->to;
    if (here->fate == FATE_UNPADDED || is_blank)
        return;
    if (here->unit.kind >= UNIT_WILDCARD && !span_is(old, "."))
        mend->remarks |= REMARK_CLASS;
    else if (!is_number || new.length == 0)
        mend->remarks |= REMARK_WORD;
    if (quotable_varies(layout->line, here->from, here->to)) {
        mend->remarks |= REMARK_VARIES;
        if (here->fate == FATE_REPLACED)
            mend->obstacle = "a value that it checks differs from run to run";
    }
    // Beside such a wildcard any word of the line would do, so the new one must begin like the old.
    bool is_stranger =
        !is_number &&
        (layout_is_beside_words(layout, index, -1) || layout_is_beside_words(layout, index, 1)) &&
        !word_shares_stem(old, new);
    if (is_stranger && here->fate == FATE_REPLACED && here->unit.kind == UNIT_WORD &&
        new.length > 0 && layout_is_adrift(layout, index))
        mend->obstacle = "the output does not show which field it used to check";
    bool is_swap = here->fate == FATE_REPLACED ? new.length > 0 : padded && is_number;
    mend->keeps_shape &= is_swap && !is_stranger;
}

static void describe(const Layout *layout, Mend *mend)
{
    mend->keeps_shape = true;
    for (guint i = 0; i < layout->count; i++) {
        const Placement *here = &layout->placed[i];
        if (placement_is_change(here)) {
            describe_change(layout, i, mend);
        } else if (here->fate == FATE_BRANCH && has_change_inside(layout, i)) {
            Unit group = group_around(layout->syntax, &here->unit);
            if (group.end - group.first > here->unit.end - here->unit.first)
                mend->remarks |= REMARK_ALTERNATIVE;
        }
    }
}

// Another target may be the one that has an optional group.
static bool is_optional(const Layout *layout, const Unit *branch)
{
    return layout->syntax->tokens[group_around(layout->syntax, branch).end].min == 0;
}

static bool is_contested_branch(const Layout *layout, guint index)
{
    return has_change_inside(layout, index) && (follow_in_other_branches(layout, index, nullptr) ||
                                                is_optional(layout, &layout->placed[index].unit));
}

static bool is_contested_field(const Layout *layout, guint index)
{
    const Placement *here = &layout->placed[index];
    bool has_old_value = here->fate == FATE_REPLACED ||
                         (here->fate == FATE_INSERTED && follows_zeros(layout, index));
    return has_old_value && here->unit.kind == UNIT_WORD && here->from < here->to &&
           layout_is_adrift(layout, index);
}

// Whether a new number stands just before a class, which could take that one in place of its own.
static bool is_contested_column(const Layout *layout, guint index)
{
    const Placement *here = &layout->placed[index], *next = here;
    if (here->fate != FATE_INSERTED || !word_is_number(layout_text(layout, here)))
        return false;
    while (next + 1 < layout->placed + layout->count &&
           (next->fate == FATE_INSERTED || span_trim(layout_text(layout, next)).length == 0))
        next++;
    return next->fate == FATE_KEPT && next->unit.kind == UNIT_WILDCARD &&
           token_is_field(layout->syntax, &layout->syntax->tokens[next->unit.first]);
}

// The old output is gone, so a fit that is nearly as good may be the true one. Choosing wrongly
// would leave a field unchecked, or the old output passing. Returns why, or nullptr.
static const char *find_rival(const Layout *layout, guint favourite, guint cost)
{
    for (guint i = 0, tries = 0; i < layout->count && tries < MAX_RIVALS; i++) {
        const Placement *here = &layout->placed[i];
        bool is_branch = here->fate == FATE_BRANCH;
        if (is_branch ? !is_contested_branch(layout, i)
                      : !is_contested_field(layout, i) && !is_contested_column(layout, i))
            continue;
        tries++;
        guint other_cost = 0;
        g_autoptr(GArray) other =
            fit_line(layout->syntax, layout->line->text, (FitRules){favourite, here}, &other_cost);
        if (other && other_cost <= cost + (is_branch ? CLOSE_BRANCH : CLOSE_CALL))
            return is_branch ? "the output does not show which alternative it used to match"
                             : "the output does not show which field it used to check";
    }
    return nullptr;
}

static GArray *parse_and_fit(PatternCompiler *compiler, Span regex, Span line, guint favourite,
                             guint *cost)
{
    const Syntax *syntax = compiler->syntax;
    if (!pattern_parse(compiler, regex, nullptr) ||
        !token_is_anchor(&syntax->tokens[syntax->count - 1], '$'))
        return nullptr;
    return fit_line(syntax, line, (FitRules){.favourite = favourite}, cost);
}

// Replaces the tokens in COMPILER.
static ClaimsVerdict judge(PatternCompiler *compiler, Span regex, const Mend *mend, Claims claims)
{
    g_autoptr(GString) mended = g_string_sized_new(regex.length);
    mend_apply(mended, regex, 0, regex.length, mend->splices);
    g_autoptr(Pattern) pattern = pattern_compile(compiler, span_of_buffer(mended), nullptr);
    claims.pattern = pattern;
    return pattern ? claims_compare(&claims) : CLAIMS_LOST;
}

Mend mend_plan(PatternCompiler *compiler, Span regex, const Quotable *line, guint favourite)
{
    Mend mend = {};
    g_autoptr(Pattern) old_pattern = pattern_compile(compiler, regex, nullptr);
    g_autoptr(GArray) placed = parse_and_fit(compiler, regex, line->text, favourite, &mend.cost);
    if (!placed || !old_pattern)
        return (Mend){.obstacle = "it is too long or too intricate to repair"};
    Layout layout = {compiler->syntax, line, (Placement *)placed->data, placed->len};
    layout_tidy(&layout);
    describe(&layout, &mend);
    g_autoptr(GArray) differences = g_array_new(false, false, sizeof(Difference));
    mend.old_line = layout_guess_old_line(&layout, differences);
    if (!mend.obstacle)
        mend.obstacle = find_rival(&layout, favourite, mend.cost);

    Claims claims = {old_pattern, span_of_buffer(mend.old_line), nullptr, line, differences};
    ClaimsVerdict verdict = CLAIMS_LOST;
    for (Fence fence = FENCE_NONE; !mend.obstacle && fence <= FENCE_BOTH; fence++) {
        g_autoptr(GArray) fenced = g_array_copy(placed);
        layout.placed = (Placement *)fenced->data;
        if (fence != FENCE_NONE) {
            pattern_parse(compiler, regex, nullptr);
            layout_fence_in(&layout, fence);
        }
        g_clear_pointer(&mend.splices, g_array_unref);
        mend.splices = splices_of(&layout);
        verdict = judge(compiler, regex, &mend, claims);
        if (verdict == CLAIMS_KEPT)
            return mend;
    }
    if (!mend.obstacle)
        mend.obstacle = verdict == CLAIMS_LOST
                            ? "each repair that was tried would check less"
                            : "each repair that was tried would pin a free value";
    return mend;
}

void mend_clear(Mend *mend)
{
    g_clear_pointer(&mend->splices, g_array_unref);
    if (mend->old_line)
        g_string_free(mend->old_line, true);
    *mend = (Mend){};
}

void mend_apply(GString *result, Span regex, gsize start, gsize end, const GArray *splices)
{
    gsize done = start;
    for (guint i = 0; i < splices->len; i++) {
        const Splice *splice = &g_array_index(splices, Splice, i);
        if (splice->start > end || (splice->start == end && end < regex.length))
            break;
        if (splice->start >= start) {
            span_append(result, span_slice(regex, done, splice->start));
            g_string_append(result, splice->text);
        }
        done = CLAMP(splice->end, done, end);
    }
    span_append(result, span_slice(regex, done, end));
}

static GString *without_blanks(Span text)
{
    GString *rest = g_string_sized_new(text.length);
    for (gsize i = 0; i < text.length; i++) {
        if (!g_ascii_isspace(text.bytes[i]))
            g_string_append_c(rest, text.bytes[i]);
    }
    return rest;
}

bool mend_locate(PatternCompiler *compiler, Span regex, Span line, Divergence *divergence)
{
    guint cost = 0;
    g_autoptr(GArray) placed = parse_and_fit(compiler, regex, line, FIT_ANY_BRANCH, &cost);
    if (!placed)
        return false;
    const Layout layout = {compiler->syntax, &(Quotable){.text = line}, (Placement *)placed->data,
                           placed->len};
    g_autoptr(GArray) differences = g_array_new(false, false, sizeof(Difference));
    g_autoptr(GString) old = layout_guess_old_line(&layout, differences);
    if (differences->len == 0)
        return false;
    const Difference *first = &g_array_index(differences, Difference, 0);
    gsize column = first->from;
    while (column < MIN(old->len, line.length) && column < first->to &&
           old->str[column] == line.bytes[column])
        column++;
    g_autoptr(GString) old_rest = without_blanks(span_of_buffer(old));
    g_autoptr(GString) new_rest = without_blanks(line);
    *divergence = (Divergence){column, g_string_equal(old_rest, new_rest)};
    return true;
}
