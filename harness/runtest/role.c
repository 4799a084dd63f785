#include "runtest/role.h"

static Role *current;

Role *role_current(void)
{
    return current;
}

Role *role_assume(Role *role)
{
    Role *before = current;
    current = role;
    return before;
}

void role_leave(void)
{
    if (current->leave)
        current->leave(current);
}
