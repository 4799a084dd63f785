# shellcheck shell=sh disable=SC2154
# The end of a kept reproduce.sh. Its start sets name, file and tool, and defines "suite".

out=$(mktemp -d) || exit 125
trap 'rm -rf "$out"' EXIT
# This leaves the tree's .sum file and the record for --failed alone.
export XDG_STATE_HOME="$out"

# judge ARGUMENT...: runs the suite, and exits if its results tell how the test went.
judge() {
    rm -f "$out/$tool.sum"
    suite --no-keep --outdir "$out" "$@" </dev/null
    status=$?
    [ -f "$out/$tool.sum" ] || exit 125
    # A failure often has the name of its pass with the cause added.
    name=$name file=$file LC_ALL=C awk -v status="$status" '
        BEGIN { name = stem = ENVIRON["name"]; sub(/(: |[ \t]+\().*/, "", stem); here = !ENVIRON["file"] }
        /^Running .* \.\.\.$/ && ENVIRON["file"] { here = $0 == "Running " ENVIRON["file"] " ..."; reached += here }
        /^\t\t=== .* Summary ===$/ { finished = 1 }
        !match($0, /^[A-Z]+: /) { next }
        { word = substr($0, 1, RLENGTH - 2); test = substr($0, RLENGTH + 1) }
        word ~ /^(FAIL|UNRESOLVED|XPASS|KPASS)$/ {
            any = 1
            if (here) { others = 1; failed += test == name; alike += index(test, stem) == 1 }
        }
        here && word ~ /^(PASS|XFAIL|KFAIL)$/ { passed += test == name; stems += test == stem }
        here && word ~ /^(UNSUPPORTED|UNTESTED)$/ { skipped += test == name }
        END {
            # Status 1 without a failure is a crash in a test that passed.
            if (failed || (status == 1 && !any && finished)) exit 1
            if (!finished) exit 125
            if (name ~ /aborted due to Tcl error$/) exit reached ? 0 : 125
            if (passed || (stems && !alike && !skipped)) exit 0
            exit alike ? 1 : others && !skipped ? 3 : 4
        }' "$out/$tool.sum"
    verdict=$?
    case $verdict in 3 | 4) ;; *) exit "$verdict" ;; esac
}

case $name in
*'aborted due to Tcl error') ;;
*)
    judge --filter "$name" "$@"
    echo "That did not reach the test, so all of ${file:-the suite} runs."
    ;;
esac
judge ${file:+"${file##*/}"} "$@"
echo "There is no pass or failure for: $name"
[ "$verdict" != 3 ] || exit 1
exit 125
