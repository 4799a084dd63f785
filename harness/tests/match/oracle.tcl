# Usage: tclsh match-oracle.tcl BINUTILS-SOURCE <CASES
# A case is a line "VERDICT:EXPECTATION:OUTPUT", the last two in hex. Prints each case for which
# upstream's regexp_diff gives another verdict, then how many there were of each verdict.
foreach name {verbose send_log perror load_lib} { proc $name args {} }
source [lindex $argv 0]/binutils/testsuite/lib/binutils-common.exp

proc save {path hex} {
    set channel [open $path wb]
    puts -nonewline $channel [binary decode hex $hex]
    close $channel
}

proc shown {hex} {
    string map {\n \\n \r \\r} [binary decode hex $hex]
}

array set counts {PASS 0 FAIL 0 ERROR 0 disagreements 0}
while {[gets stdin case] >= 0} {
    lassign [split $case :] ours expectation output
    save oracle.d $expectation
    save oracle.out $output
    if {[catch {regexp_diff oracle.out oracle.d} differs]} {
        set theirs ERROR
        foreach channel [chan names file*] { close $channel }
    } else {
        set theirs [expr {$differs ? "FAIL" : "PASS"}]
    }
    file delete oracle.d oracle.out
    incr counts($theirs)
    if {$theirs ne $ours} {
        incr counts(disagreements)
        puts "dotd $ours, upstream $theirs: <[shown $expectation]> on <[shown $output]>"
    }
}
foreach name [lsort [array names counts]] { puts "$name $counts($name)" }
