// What Linux tells of a process's children.
#pragma once

#include <glib.h>
#include <sys/types.h>

// Returns the ids of the children of PARENT's first thread, or nullptr if the kernel does not say.
GArray *family_children(pid_t parent);

typedef enum : guint8 {
    MEMBER_ENDED,
    MEMBER_SCOUT, // or something that a scout started
    MEMBER_OTHER,
} MemberKind;

MemberKind family_member_kind(pid_t process);

// Marks the caller and its future children as a scout's, along with a seccomp filter. The mark also
// has the kernel end them first when memory runs out.
bool family_mark_as_scout(void);

// Ends all of the caller's descendants, or only scouts and theirs. The caller is a subreaper.
void family_kill(bool only_scouts);
