#!/usr/bin/env bash
# The HTML report, in headless Chromium.
# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

if ! command -v chromium >/dev/null; then
    echo "1..0 # SKIP needs Debian's chromium"
    exit 0
fi

# browse PAGE: leaves in ./seen what report-page.js saw there.
browse() {
    local options=(--headless --no-first-run --dump-dom "--user-data-dir=$PWD/profile"
        --disable-{gpu,quic,background-networking,component-update,sync})
    ((EUID != 0)) || options+=(--no-sandbox)
    { cat "$1" && echo '<script>' && cat "$DOTD_SOURCE/harness/tests/report/page.js" &&
        echo '</script>'; } >driven.html
    # Chromium puts a socket in TMPDIR, so that path has to be short.
    check_status 0 env -u TMPDIR timeout 120 chromium "${options[@]}" "file://$PWD/driven.html"
    sed 's/&lt;/</g; s/&gt;/>/g; s/&amp;/\&/g' stdout >seen
}

test_failures_come_first_and_stay_text() {
    sum_file arm 'PASS: a' 'PASS: needle' "${awkward_names[@]/#/PASS: }" >arm.sum
    sum_file ppc 'PASS: a' 'XFAIL: b' "${awkward_names[@]/#/FAIL: }" >ppc.sum
    sed 's|^FAIL: <|-<i>old</i>\n+<img src=y>\n&|' ppc.sum >ppc.log
    check_status 1 dotd report arm.sum ppc.sum --html page.html
    check_lacks page.html '<(link|img)|<script[^>]* src|https?:'
    browse page.html
    check_has seen '^title: 4 unexpected of 12 results on 2 targets$'
    check_has seen '^columns: Test,ppc,arm$'
    check grep -qF "first: ${awkward_names[0]} | ${awkward_names[3]} | colour \\x1b[31m" seen
    check_has seen '^first: .* UTF-8 é .* \| b$'
    check_has seen '^detail: FAIL on ppc -<i>old</i> \+<img src=y> ?$'
    check_has seen '^details after a second click: 0$'
    check_has seen '^filtered: needle$'
    check_has seen '^unmatched: No test matches\.$'
    check_has seen '^failing: Showing 4 of 4 tests\.$'
    check_has seen '^images: 0$'
}

test_a_large_report_lays_out_one_page_at_a_time() {
    sum_file t 'FAIL: zebra' | sed '/^FAIL/r /dev/fd/3' 3< <(seq -f 'PASS: t%.0f' 99999) >a.sum
    check_status 1 dotd report a.sum --html page.html
    browse page.html
    check_has seen '^title: 1 unexpected of 100,000 results on t$'
    check_has seen '^first: zebra '
    check_has seen '^rows: 300$'
    check_has seen '^rows after more: 600$'
}

run_tests
