# shellcheck shell=bash
# What scripts/check-sweep and bench/sweep share: a checkout of Debian's binutils, and plain builds.

# Unlike in CPU, object format and system, with the most telling first.
# shellcheck disable=SC2034 # for the scripts
unlike_targets=(arm-none-eabi h8300-elf x86_64-w64-mingw32 powerpc-ibm-aix7.2 riscv64-linux-gnu
    sh-elf avr-elf msp430-elf mmix pdp11-dec-aout z80-coff alpha-dec-vms x86_64-apple-darwin
    hppa-linux-gnu tic54x-coff s390x-linux-gnu)

# Those of scripts/build-binutils, less the one that would spoil a second build.
plain_flags=(--disable-{nls,werror,shared,gold,gprof,gprofng} --with-system-zlib)

export GIT_{AUTHOR,COMMITTER}_NAME=dotd GIT_{AUTHOR,COMMITTER}_EMAIL=dotd@example.invalid \
    GIT_CONFIG_GLOBAL=/dev/null
unset MAKEFLAGS MFLAGS MAKELEVEL

# make_checkout SOURCES FOLDER: leaves a clean checkout of SOURCES, at the tag "start".
make_checkout() {
    if ! git --git-dir="$2/.git" rev-parse -q --verify start >/dev/null 2>&1; then
        rm -rf "$2"
        cp -r "$1" "$2"
        git -C "$2" init -q
        git -C "$2" config core.compression 0
        git -C "$2" config gc.auto 0
        git -C "$2" add -Af
        git -C "$2" commit -qm "Debian's sources"
        git -C "$2" tag start
    fi
    git -C "$2" reset -q --hard start
    git -C "$2" clean -qfd
}

# edit FILE SED-SCRIPT: fails unless that changes the file.
edit() {
    local before
    before=$(cksum <"$1")
    sed -i "$2" "$1"
    [[ $(cksum <"$1") != "$before" ]] || {
        echo "'$2' changes nothing in $1" >&2
        return 1
    }
}

# plain_check CHECKOUT TREE TRIPLET CFLAGS: configures TREE if it is new, makes it, and runs the
# suites under stock runtest, as people do today. Fails only if the build does.
plain_check() {
    local options=("${plain_flags[@]}" "CFLAGS=$4")
    [[ $3 == native ]] || options+=("--target=$3")
    mkdir -p "$2"
    (
        cd "$2" || exit
        [[ -f Makefile ]] || "$1/configure" "${options[@]}" || exit
        make MAKEINFO=true maybe-all-{gas,binutils,ld} || exit
        rm -rf {gas/testsuite,binutils,ld}/{tmpdir,*.sum}
        make -k MAKEINFO=true maybe-check-{gas,binutils,ld} || true
    ) >"$2.log" 2>&1 </dev/null
}

# results_of SUM...: prints the results in order, without the folders that some names have.
results_of() {
    sed -nE '/^(X?PASS|X?FAIL|K(PASS|FAIL)|UN[A-Z]+): /{s,/[^ ]*/(gas|binutils|ld)/,\1/,g;p}' "$@"
}

# plain_results TREE...
plain_results() {
    local tree sum
    for tree; do
        for sum in "$tree"/{gas/testsuite/gas,binutils/binutils,ld/ld}.sum; do
            [[ ! -f $sum ]] || results_of "$sum"
        done
    done
}
