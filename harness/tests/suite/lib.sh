# shellcheck shell=bash
# For the tests that run our suites with a linker that has been tampered with.
# shellcheck source=../lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

# use_tools TARGET exports the target's real linker and objdump for corrupt-link.
use_tools() {
    export CORRUPT_LD=$1-ld CORRUPT_OBJDUMP=$1-objdump
    if [[ $1 == *-aix* ]]; then
        local tree
        tree=$(binutils_tree "$1")
        CORRUPT_LD=$tree/ld/ld-new CORRUPT_OBJDUMP=$tree/binutils/objdump
    fi
}

# catches TARGET TEST PLACE MASK RESULT: the test passes through the corrupting linker while
# that flips no bits, and with MASK flipped at PLACE its RESULT, "dump" or "run", fails.
catches() {
    local target=$1 file=$DOTD_SOURCE/expected/$2.d place=$3 mask=$4 result=$5 name
    local run=(dotd run --target "$target" --ld "$DOTD_SOURCE/harness/tests/suite/corrupt-link"
        --timeout 10 --sum results.sum "$file")
    use_tools "$target"
    export CORRUPT_AT=$place

    name=$(sed -n 's/^#name: //p' "$file")
    if [[ $result == run ]] && grep -qE '^#(objdump|readelf|nm):' "$file"; then
        name+=" (run)"
    fi
    CORRUPT_MASK=00 check_status 0 "${run[@]}"
    check grep -qxF "PASS: $name" results.sum
    CORRUPT_MASK=$mask check_status 1 "${run[@]}"
    check grep -qxF "FAIL: $name" results.sum
}

# fails_with_linker TARGET PATH CODE: the tests at expected/PATH fail, into results.sum, with a
# linker that runs the bash CODE before each link. Questions such as --version get true answers.
fails_with_linker() {
    use_tools "$1"
    cat >bad-ld <<EOF
#!/usr/bin/env bash
if [[ " \$* " == *" -o "* ]]; then $3; fi
exec "\$CORRUPT_LD" "\$@"
EOF
    chmod +x bad-ld
    check_status 1 dotd run --target "$1" --ld "$PWD/bad-ld" --sum results.sum \
        "$DOTD_SOURCE/expected/$2"
    check_has results.sum '^FAIL: '
}

# needs_option TARGET TEST OPTION: the test fails with a linker that ignores the option.
needs_option() {
    fails_with_linker "$1" "$2.d" \
        "for word; do shift; [[ \$word == $3 ]] || set -- \"\$@\" \"\$word\"; done"
}
