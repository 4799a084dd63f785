// Carries a change from one branch of a group to another that has its bytes in another order.
#pragma once

#include "repair/unit.h"

// A token of a branch that is to be another hexadecimal digit.
typedef struct {
    guint token;
    char digit;
} NewDigit;

// Tells whether the two branches have the same bytes and blanks, as "0102 0304" and "0201 0403" do.
bool mirror_exists(const Syntax *syntax, const Unit *branch, const Unit *other);

// Moves DIGIT, a token of BRANCH, to its place in OTHER. Returns false if it has none.
bool mirror_digit(const Syntax *syntax, const Unit *branch, const Unit *other, NewDigit *digit);
