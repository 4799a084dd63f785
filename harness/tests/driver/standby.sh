#!/usr/bin/env bash
# A tool that "dotd run" forks from a loaded copy does what it does when started afresh.
# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

# make_nm FILE [CC-OPTION...]: a stand-in for nm, which does what its first argument says.
make_nm() {
    cc -o "$1" "${@:2}" -xc - <<'END'
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#ifndef NAME
#define NAME "first"
#endif
static char text[4096];
static char *first_word(const char *path)
{
    return fscanf(fopen(path, "r"), "%4095s", text) == 1 ? text : "";
}
int main(int argc, char **argv)
{
    char *verb = argv[1], parent[64];
#ifdef FROM_PROC
    verb = first_word("/proc/self/cmdline") + strlen(argv[0]) + 1;
#endif
    sprintf(parent, "/proc/%d/comm", getppid());
    if (!strcmp(verb, "parent"))
        return puts(first_word(parent)) < 0;
    if (!strcmp(verb, "read"))
        return puts(first_word(argv[2])) < 0;
    if (!strcmp(verb, "size"))
        return printf("%ld\n", (long)lseek(open(argv[argc - 1], O_RDONLY), 0, SEEK_END)) < 0;
    if (!strcmp(verb, "move"))
        rename(argv[2], argv[3]);
    if (!strcmp(verb, "crash"))
        raise(SIGSEGV);
    if (!strcmp(verb, "orphan") && !strcmp(first_word(parent), "nm"))
        kill(getppid(), SIGKILL);
    if (!strcmp(verb, "hang") || !strcmp(verb, "orphan"))
        close(creat(argv[2], 0600)), pause();
    if (!strcmp(verb, "complain"))
        fputs("complaint\n", stderr);
    printf("%s %s\n", NAME, verb);
    return !strcmp(verb, "fail") ? 3 : 0;
}
END
}

# nm_tests PREFIX COUNT FLAGS PATTERN: tests that run nm with FLAGS.
nm_tests() {
    local i
    write_source t/x.s
    for ((i = 10; i < 10 + $2; i++)); do
        write "t/$1$i.d" '#source: x.s' "#nm: $3" "$4"
    done
}

# run_nm STATUS [OPTION...]
run_nm() {
    check_status "$1" timeout 60 dotd run -j 2 --nm "$PWD/nm" --sum out.sum "${@:2}" t
}

count() {
    grep -c "^$1" out.sum || true
}

no_nm_is_left() {
    ! pgrep -f "^$PWD/nm"
}

test_an_often_run_tool_is_forked_from_a_loaded_copy() {
    make_nm nm
    nm_tests a 20 parent nm
    run_nm 1
    check test "$(count PASS)" -ge 16
    check no_nm_is_left
    run_nm 1 -j 1
    check_equal 0 "$(count PASS)"
}

test_copies_inherit_what_a_fresh_start_does() {
    make_nm nm
    write three 3
    write four 4
    nm_tests a 20 parent nm
    nm_tests b 5 'read /dev/fd/3' 3
    nm_tests c 5 'read /dev/fd/4' 4
    run_nm 1 3<three 4<four
    check test "$(count 'PASS: t/a')" -ge 16
    check_equal 10 "$(count 'PASS: t/[bc]')"
}

test_each_copy_has_its_own_folder_streams_and_status() {
    make_nm nm
    nm_tests a 10 word 'first word'
    # A failure keeps its folder, so the tests after it get new ones.
    nm_tests b 10 fail 'first fail'
    nm_tests c 10 complain 'first complain'
    write t/big.s '.fill 100000'
    nm_tests d 10 size '10[0-9]{4}'
    # The redirection has the assembler start afresh, in the right folder whatever copies do.
    sed -i 's/x.s/big.s\n#as: 2>\&1/' t/d*.d
    nm_tests e 2 'word >/dev/null' ''
    nm_tests f 2 "$(printf 'x%.0s' {1..20000})" 'first x+'
    run_nm 1 -j 1
    mv out.sum fresh.sum
    run_nm 1
    check diff <(sed 1d fresh.sum) <(sed 1d out.sum)
    check_equal '24 10' "$(count 'PASS: t/[adef]') $(count 'FAIL: t/b')"
}

# Holds one of two workers from the first test to the last, so the other runs the rest in order.
hold_a_worker() {
    rm -f over
    write t/0.d '#source: x.s' "#objdump: -v; until test -e $PWD/over; do sleep 0.02; done; :" '#pass'
    write t/z.d '#source: x.s' "#objdump: -v; touch $PWD/over; :" '#pass'
}

test_a_tool_that_is_replaced_or_removed_is_not_used_on() {
    make_nm nm
    make_nm next -DNAME='"second"'
    nm_tests a 10 word 'first word'
    nm_tests b 1 "move $PWD/next $PWD/nm" 'first move'
    nm_tests c 10 word 'second word'
    hold_a_worker
    run_nm 0
    make_nm nm
    nm_tests b 1 "move $PWD/nm $PWD/gone" 'first move'
    hold_a_worker
    run_nm 2
    check_equal 10 "$(count 'UNRESOLVED: t/c')"
}

test_a_library_that_is_replaced_is_not_used_on() {
    local name
    for name in first second; do
        cc -shared -fPIC -o "$name.so" -xc - <<<"const char name[8] = \"$name\";"
    done
    echo 'extern const char name[];' >name.h
    ln -s first.so libname.so
    ln -s second.so next
    make_nm nm -include name.h -DNAME=name -Wl,--no-as-needed,-rpath,"$PWD" -L. -lname
    nm_tests a 10 word 'first word'
    nm_tests b 1 parent nm
    nm_tests c 1 "move $PWD/next $PWD/libname.so" 'first move'
    nm_tests d 10 word 'second word'
    hold_a_worker
    run_nm 0
}

test_a_tool_that_would_miss_its_arguments_starts_afresh() {
    make_nm nm -DFROM_PROC
    nm_tests a 20 word 'first word'
    run_nm 0
}

test_a_copy_that_crashes_or_hangs_is_reported() {
    make_nm nm
    nm_tests a 20 word 'first word'
    nm_tests b 1 crash '#pass'
    nm_tests c 1 "hang $PWD/hangs" '#pass'
    nm_tests e 10 word 'first word'
    ulimit -c 0
    run_nm 1 --timeout 3
    check_has stdout 'nm was killed by SIGSEGV'
    check_has stdout 'nm timed out'
    check_equal 30 "$(count PASS)"
    check no_nm_is_left
}

test_a_killed_tool_on_standby_costs_one_result() {
    make_nm nm
    nm_tests a 10 word 'first word'
    nm_tests b 1 "orphan $PWD/hangs" '#pass'
    nm_tests c 10 word 'first word'
    hold_a_worker
    run_nm 2
    check_has out.sum '^UNRESOLVED: t/b'
    check_equal 20 "$(count 'PASS: t/[ac]')"
    wait_for no_nm_is_left
}

test_an_interrupt_ends_the_tools_on_standby() {
    make_nm nm
    nm_tests a 20 word 'first word'
    nm_tests b 1 "hang $PWD/hangs" '#pass'
    dotd run -j 2 --nm "$PWD/nm" t &
    wait_for test -e hangs
    kill -TERM $!
    check_status 143 wait $!
    check no_nm_is_left
    check_no_scratch
}

test_tools_on_standby_leave_descriptors_for_the_commands() {
    local i
    for i in {1..80}; do
        write_test "t/$i" '#objcopy_linked_file:' '#also-dump: any.dd '{readelf,objdump}' -h'
    done
    write t/any.dd '#pass'
    ulimit -n 56
    check_status 0 dotd run -j 8 t
}

run_tests
