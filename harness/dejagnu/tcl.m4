# Finds Tcl, which only dotd-runtest needs.
