#include <stdio.h>

__attribute__((constructor)) static void before(void)
{
    puts("constructor");
}

__attribute__((destructor)) static void after(void)
{
    puts("destructor");
}

int main(void)
{
    fprintf(stdout, "main %d\n", 6 * 7);
    return 0;
}
