#include "repair/mend.h"

#include "repair/claims.h"
#include "repair/draft.h"
#include "repair/mirror.h"

constexpr guint CLOSE_CALL = 2; // in the costs of a fit
constexpr guint MAX_RIVALS = 8; // other fits that are tried for one line

// What is taken from the wildcards beside a change, because they would hide it. Never a value.
typedef enum {
    FENCE_NONE,
    FENCE_AFTER,
    FENCE_BEFORE,
    FENCE_BOTH,
} Fence;

typedef struct {
    const Syntax *syntax;
    const Quotable *line;
    Placement *placed;
    guint count;
} Plan;

static bool is_change(const Placement *placement)
{
    return placement->fate != FATE_KEPT && placement->fate != FATE_BRANCH;
}

static bool is_kept_broad(const Plan *plan, guint index)
{
    return index < plan->count && plan->placed[index].fate == FATE_KEPT &&
           unit_is_broad(plan->syntax, &plan->placed[index].unit);
}

static Span text_at(const Plan *plan, const Placement *placement)
{
    return span_slice(plan->line->text, placement->from, placement->to);
}

// An unescaped dot between two words that both went was part of the old text.
static void drop_stray_dots(const Plan *plan)
{
    for (guint i = 1; i + 1 < plan->count; i++) {
        Placement *here = &plan->placed[i];
        const Token *token = &plan->syntax->tokens[here->unit.first];
        if (here->fate == FATE_KEPT && token->kind == TOKEN_ANY && token_is_once(token) &&
            is_change(here - 1) && is_change(here + 1) &&
            (here[-1].to - here[-1].from != here[-1].unit.end - here[-1].unit.first ||
             here[1].to - here[1].from != here[1].unit.end - here[1].unit.first))
            here->fate = FATE_REPLACED;
    }
}

static bool is_lost_separator(const Placement *placement)
{
    return placement->fate == FATE_REPLACED && placement->from == placement->to &&
           (placement->unit.kind == UNIT_MARK || placement->unit.kind == UNIT_BLANKS);
}

// In ": .*: " the wildcard goes with a separator, if the line has neither.
static void drop_empty_fields(const Plan *plan)
{
    for (guint i = 1; i + 1 < plan->count; i++) {
        Placement *here = &plan->placed[i];
        if (is_kept_broad(plan, i) && here->from == here->to &&
            (is_lost_separator(here - 1) || is_lost_separator(here + 1)))
            here->fate = FATE_REPLACED;
    }
}

static void fence_in(const Plan *plan, Fence fence)
{
    const char *bytes = plan->line->text.bytes;
    for (guint i = 0; i < plan->count; i++) {
        if (!is_kept_broad(plan, i))
            continue;
        Placement *here = &plan->placed[i];
        bool follows = (fence & FENCE_AFTER) && i > 0 && is_change(here - 1);
        bool precedes = (fence & FENCE_BEFORE) && i + 1 < plan->count && is_change(here + 1);
        if ((follows || precedes) && span_trim(text_at(plan, here)).length == 0)
            here->fate = FATE_REPLACED;
        else if (follows && piece_kind(bytes[here->from]) != UNIT_WORD)
            here[-1].to = ++here->from;
        else if (precedes && piece_kind(bytes[here->to - 1]) != UNIT_WORD)
            here[1].from = --here->to;
    }
}

// Returns the line with the changes undone, and adds them to DIFFERENCES.
static GString *guess_old_line(const Plan *plan, GArray *differences)
{
    GString *old = g_string_sized_new(plan->line->text.length);
    for (const Placement *here = plan->placed; here < plan->placed + plan->count; here++) {
        if (!is_change(here)) {
            span_append(old, text_at(plan, here));
            continue;
        }
        gsize start = old->len;
        units_sample(plan->syntax, here->unit.first, here->unit.end, old);
        g_array_append_val(differences, ((Difference){start, old->len, here->from, here->to}));
    }
    return old;
}

static void splice_clear(gpointer splice)
{
    g_free(((Splice *)splice)->text);
}

static void add_splice(const Plan *plan, GArray *splices, guint first, guint end, char *text)
{
    // The syntax's source has a "^" in front.
    const Token *tokens = plan->syntax->tokens;
    g_array_append_val(splices, ((Splice){tokens[first].start - 1U, tokens[end].start - 1U, text}));
}

// Returns the end of the run of changes from INDEX that are neighbours in the regex too.
static guint end_of_run(const Plan *plan, guint index)
{
    const Placement *here = &plan->placed[index];
    while (here + 1 < plan->placed + plan->count && here->fate != FATE_UNPADDED &&
           is_change(here + 1) && here[1].fate != FATE_UNPADDED &&
           here[1].unit.first == here->unit.end)
        here++;
    return (guint)(here + 1 - plan->placed);
}

static bool is_inside(const Placement *placement, const Unit *branch)
{
    return placement->unit.first >= branch->first && placement->unit.end <= branch->end;
}

static bool has_change_inside(const Plan *plan, guint index)
{
    const Placement *branch = &plan->placed[index];
    for (guint i = index + 1; i < plan->count && is_inside(&plan->placed[i], &branch->unit); i++) {
        if (is_change(&plan->placed[i]))
            return true;
    }
    return false;
}

static void mirror_changes(const Plan *plan, guint index, const Unit *other, GArray *splices)
{
    const Unit *branch = &plan->placed[index].unit;
    for (guint i = index + 1; i < plan->count && is_inside(&plan->placed[i], branch); i++) {
        const Placement *here = &plan->placed[i];
        Span text = text_at(plan, here);
        if (!is_change(here) || text.length != here->unit.end - here->unit.first)
            continue;
        for (guint at = 0; at < text.length; at++) {
            NewDigit digit = {here->unit.first + at, text.bytes[at]};
            if (g_ascii_isxdigit(digit.digit) && mirror_digit(plan->syntax, branch, other, &digit))
                add_splice(plan, splices, digit.token, digit.token + 1, g_strndup(&digit.digit, 1));
        }
    }
}

// Changes the branches that are other byte orders of the one at INDEX, unless SPLICES is nullptr.
// Returns whether there is any branch besides those.
static bool follow_in_other_branches(const Plan *plan, guint index, GArray *splices)
{
    const Unit *branch = &plan->placed[index].unit;
    Unit group = group_around(plan->syntax, branch);
    bool has_strangers = false;
    for (Unit other = group; other.first <= group.end; other.first = other.end + 1) {
        other.end = branch_end(plan->syntax, other.first, group.end);
        if (other.first == branch->first)
            continue;
        if (!mirror_exists(plan->syntax, branch, &other))
            has_strangers = true;
        else if (splices)
            mirror_changes(plan, index, &other, splices);
    }
    return has_strangers;
}

static int compare_splices(gconstpointer a, gconstpointer b)
{
    gsize left = ((const Splice *)a)->start, right = ((const Splice *)b)->start;
    return (left > right) - (left < right);
}

static GArray *splices_of(const Plan *plan)
{
    GArray *splices = g_array_new(false, false, sizeof(Splice));
    g_array_set_clear_func(splices, splice_clear);
    for (guint i = 0; i < plan->count; i++) {
        const Placement *first = &plan->placed[i];
        if (first->fate == FATE_BRANCH)
            follow_in_other_branches(plan, i, splices);
        if (!is_change(first))
            continue;
        i = end_of_run(plan, i) - 1;
        GString *text = g_string_new(first->fate == FATE_UNPADDED ? "0*" : "");
        literal_append(text, plan->line, first->from, plan->placed[i].to);
        // A bare brace before a digit would begin a count.
        guint start = first->unit.first;
        if (g_ascii_isdigit(*text->str) &&
            span_is(syntax_text(plan->syntax, start - 1, start), "{") && !is_change(first - 1)) {
            g_string_prepend(text, "\\{");
            start--;
        }
        add_splice(plan, splices, start, plan->placed[i].unit.end, g_string_free(text, false));
    }
    g_array_sort(splices, compare_splices);
    return splices;
}

// Tells whether a broad wildcard comes in that DIRECTION before any name that holds the place.
static bool floats_towards(const Plan *plan, guint index, int direction)
{
    for (index += (guint)direction; index < plan->count; index += (guint)direction) {
        const Placement *here = &plan->placed[index];
        if (is_kept_broad(plan, index))
            return true;
        if (here->fate == FATE_KEPT && here->unit.kind == UNIT_WORD &&
            word_is_name(text_at(plan, here)))
            return false;
    }
    return false;
}

static bool is_adrift(const Plan *plan, guint index)
{
    return floats_towards(plan, index, -1) && floats_towards(plan, index, 1);
}

// Tells whether the next thing but blanks in that DIRECTION is a broad wildcard that takes a word.
static bool is_beside_words(const Plan *plan, guint index, int direction)
{
    do
        index += (guint)direction;
    while (index < plan->count && span_trim(text_at(plan, &plan->placed[index])).length == 0);
    if (!is_kept_broad(plan, index))
        return false;
    Span text = text_at(plan, &plan->placed[index]);
    for (gsize at = 0; at < text.length; at = piece_end(text, at)) {
        if (piece_kind(text.bytes[at]) == UNIT_WORD &&
            !word_is_number(span_slice(text, at, piece_end(text, at))))
            return true;
    }
    return false;
}

static bool follows_zeros(const Plan *plan, guint index)
{
    return token_is_zeros(&plan->syntax->tokens[plan->placed[index].unit.first - 1]);
}

static void describe_change(const Plan *plan, guint index, Mend *mend)
{
    const Placement *here = &plan->placed[index];
    Span old = syntax_text(plan->syntax, here->unit.first, here->unit.end),
         new = text_at(plan, here);
    bool padded = follows_zeros(plan, index);
    bool is_number =
        word_is_hex(old) && word_is_hex(new) &&
        (word_is_number(old) || word_is_number(new) || MAX(old.length, new.length) == 1 || padded);
    bool is_blank = here->unit.kind == UNIT_BLANKS ||
                    (here->unit.kind == UNIT_WILDCARD &&
                     !syntax_accepts(plan->syntax, &plan->syntax->tokens[here->unit.first], '0') &&
                     syntax_accepts(plan->syntax, &plan->syntax->tokens[here->unit.first], ' '));
    mend->replaced += old.length;
    mend->last_change = here->to;
    if (here->fate == FATE_UNPADDED || is_blank)
        return;
    if (here->unit.kind >= UNIT_WILDCARD && !span_is(old, "."))
        mend->remarks |= REMARK_CLASS;
    else if (!is_number || new.length == 0)
        mend->remarks |= REMARK_WORD;
    if (quotable_varies(plan->line, here->from, here->to)) {
        mend->remarks |= REMARK_VARIES;
        if (here->fate == FATE_REPLACED)
            mend->obstacle = "a value that it checks differs from run to run";
    }
    // Beside such a wildcard any word of the line would do, so the new one must begin like the old.
    bool is_stranger = !is_number &&
                       (is_beside_words(plan, index, -1) || is_beside_words(plan, index, 1)) &&
                       !word_shares_stem(old, new);
    bool is_swap = here->fate == FATE_REPLACED ? new.length > 0 : padded && is_number;
    mend->keeps_shape &= is_swap && !is_stranger;
}

static void describe(const Plan *plan, Mend *mend)
{
    mend->keeps_shape = true;
    for (guint i = 0; i < plan->count; i++) {
        const Placement *here = &plan->placed[i];
        if (is_change(here)) {
            describe_change(plan, i, mend);
        } else if (here->fate == FATE_BRANCH && has_change_inside(plan, i)) {
            Unit group = group_around(plan->syntax, &here->unit);
            if (group.end - group.first > here->unit.end - here->unit.first)
                mend->remarks |= REMARK_ALTERNATIVE;
        }
    }
}

// Another target may be the one that has an optional group.
static bool is_optional(const Plan *plan, const Unit *branch)
{
    return plan->syntax->tokens[group_around(plan->syntax, branch).end].min == 0;
}

static bool is_contested_branch(const Plan *plan, guint index)
{
    return has_change_inside(plan, index) && (follow_in_other_branches(plan, index, nullptr) ||
                                              is_optional(plan, &plan->placed[index].unit));
}

static bool is_contested_field(const Plan *plan, guint index)
{
    const Placement *here = &plan->placed[index];
    bool has_old_value =
        here->fate == FATE_REPLACED || (here->fate == FATE_INSERTED && follows_zeros(plan, index));
    return has_old_value && here->unit.kind == UNIT_WORD && here->from < here->to &&
           is_adrift(plan, index);
}

// The old output is gone, so a fit that is nearly as good may be the true one. Choosing wrongly
// would leave a field unchecked, or the old output passing. Returns why, or nullptr.
static const char *find_rival(const Plan *plan, guint favourite, guint cost)
{
    for (guint i = 0, tries = 0; i < plan->count && tries < MAX_RIVALS; i++) {
        const Placement *here = &plan->placed[i];
        bool is_branch = here->fate == FATE_BRANCH;
        if (is_branch ? !is_contested_branch(plan, i) : !is_contested_field(plan, i))
            continue;
        tries++;
        guint other_cost = 0;
        g_autoptr(GArray) other =
            fit_line(plan->syntax, plan->line->text, (FitRules){favourite, here}, &other_cost);
        if (other && other_cost <= cost + CLOSE_CALL)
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
    Plan plan = {compiler->syntax, line, (Placement *)placed->data, placed->len};
    drop_stray_dots(&plan);
    drop_empty_fields(&plan);
    describe(&plan, &mend);
    g_autoptr(GArray) differences = g_array_new(false, false, sizeof(Difference));
    mend.old_line = guess_old_line(&plan, differences);
    if (!mend.obstacle)
        mend.obstacle = find_rival(&plan, favourite, mend.cost);

    Claims claims = {old_pattern, span_of_buffer(mend.old_line), nullptr, line, differences};
    ClaimsVerdict verdict = CLAIMS_LOST;
    for (Fence fence = FENCE_NONE; !mend.obstacle && fence <= FENCE_BOTH; fence++) {
        g_autoptr(GArray) fenced = g_array_copy(placed);
        plan.placed = (Placement *)fenced->data;
        if (fence != FENCE_NONE) {
            pattern_parse(compiler, regex, nullptr);
            fence_in(&plan, fence);
        }
        g_clear_pointer(&mend.splices, g_array_unref);
        mend.splices = splices_of(&plan);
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
    const Plan plan = {compiler->syntax, &(Quotable){.text = line}, (Placement *)placed->data,
                       placed->len};
    g_autoptr(GArray) differences = g_array_new(false, false, sizeof(Difference));
    g_autoptr(GString) old = guess_old_line(&plan, differences);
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
