__thread int counter = 5;
static __thread int step = 1;

int advance(void)
{
    return counter += step++;
}
