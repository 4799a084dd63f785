/* The third line lacks its value. */
first = 1;
second = ;
