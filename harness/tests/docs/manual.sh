#!/usr/bin/env bash
# Runs what the manual shows, and checks that it names only what exists.
# shellcheck source=../lib.sh
source "$(dirname "$0")/../lib.sh"

# Splits a page into steps/N.command and steps/N.shown. Each "$ " line of a console block is a
# command, and so is writing out a block that follows a line which ends in "`FILE`:".
split_page() {
    rm -rf steps
    mkdir steps
    awk '
        function step() { name = sprintf("steps/%03d", ++count); printf "" >(name ".shown") }
        /^```/ && block { if (file) print "END-OF-FILE" >(name ".command"); block = file = ""; next }
        /^```/ {
            block = $0
            if (block != "```console" && block != "```sh" && match(before, /`[^ `]+\.[a-z]+`:$/)) {
                file = substr(before, RSTART + 1, RLENGTH - 3)
                step()
                printf "install -D -m 644 /dev/stdin %s <<\\END-OF-FILE\n", file >(name ".command")
            }
            next
        }
        file { print >(name ".command"); next }
        block == "```console" && /^\$ / { step(); print substr($0, 3) >(name ".command"); next }
        block == "```console" { print >(name ".shown") }
        NF && !block { before = $0 }' "$DOTD_SOURCE/$1"
}

# Each command prints what the page shows, where "..." stands for any lines.
follow_page() {
    split_page "$1"
    mkdir -p work
    local step status
    for step in steps/*.command; do
        cat "$step"
        status=0
        (cd work && bash "../$step") >printed 2>&1 || status=$?
        ((status < 2)) || fail "exit status $status: $(cat printed)"
        sed 's/^\.\.\.$/#.../; t; s/[][\\.*+?(){}|^$!#]/\\&/g' "${step%.command}.shown" >patterns
        check dotd match patterns printed
    done
}

test_the_first_test_and_the_readme() {
    follow_page docs/writing-a-test.md
    follow_page README.md
}

test_the_regenerating_page() {
    follow_page docs/regenerating.md
}

test_the_debugging_page() {
    follow_page docs/debugging.md
}

test_the_targets_page() {
    follow_page docs/targets.md
}

all_help() {
    local command
    dotd --help
    for command in $(dotd --help | sed -n '/^Commands:/,/^$/s/^  \([a-z-]*\) .*/\1/p'); do
        dotd "$command" --help-all
    done
}

test_each_option_shown_with_dotd_exists() {
    all_help >known
    local option
    sed "s/'[^']*'//g" "$DOTD_SOURCE"/{README.md,docs/*.md} | grep -oE '\bdotd [a-z]+ [^`|]*' |
        grep -oE ' --[a-z-]+' | sort -u >shown
    while read -r option; do
        check_has known " ${option}[= ']"
    done <shown
}

test_the_man_page_has_each_option() {
    sed 's/\\-/-/g' "$DOTD_SOURCE/man/dotd.1" >page
    local command option
    for command in run list sweep match compare report; do
        for option in $(dotd "$command" --help | sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p'); do
            [[ $option == --help* ]] || check_has page " $option( |$)"
        done
    done
}

test_the_other_man_page_has_each_option() {
    [[ -x $DOTD_BUILD/dotd-runtest ]] || skip "built without Tcl"
    sed 's/\\-/-/g' "$DOTD_SOURCE/man/dotd-runtest.1" >page
    local option
    for option in $(dotd-runtest --help | sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p'); do
        [[ $option == --help* ]] || check_has page "$option( |\"|$)"
    done
}

# anchors_of PAGE: prints the anchors of its headings.
anchors_of() {
    sed -nE '/^#+ /{s/^#+ //; s/[^-_[:alnum:] ]//g; s/ /-/g; s/.*/\L&/p}' "$1"
}

test_links_lead_somewhere() {
    local page link target anchor
    for page in "$DOTD_SOURCE"/{README.md,docs/*.md}; do
        while IFS='#' read -r link anchor; do
            target=$(dirname "$page")/${link:-$(basename "$page")}
            check test -e "$target"
            [[ -z $anchor ]] || check grep -qxF -- "$anchor" <(anchors_of "$target")
        done < <(grep -oP '\]\(\K[-a-z./#A-Z]+(?=\))' "$page")
    done
}

# complete_line WORD...: prints the completions of the last word.
complete_line() {
    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMPREPLY=()
    _dotd "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    echo "${COMPREPLY[*]}"
}

test_bash_completion() {
    # shellcheck source=/dev/null
    source "$DOTD_SOURCE/completion/dotd-runtest"
    check_equal 'list lint' "$(complete_line dotd li)"
    check_equal '--update' "$(complete_line dotd run --up)"
    check_equal 'arm-none-eabi' "$(complete_line dotd run --target arm-n)"
    check_equal 'arm-none-eabi' "$(complete_line dotd run --target = arm-n)"
    check_equal '' "$(complete_line dotd run some/)"
    check_equal '--gdb' "$(complete_line dotd run --gd)"
    check_equal '--known-failures' "$(complete_line dotd report --kn)"
    check_equal 'objdump' "$(complete_line dotd run --wrap objdum | cut -d' ' -f1)"
    [[ ! -x $DOTD_BUILD/dotd-runtest ]] || check_equal '--repeat' "$(complete_line dotd-runtest --rep)"
}

run_tests
