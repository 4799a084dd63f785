int first(int number)
{
    return number + 1;
}

int second(int number)
{
    return number + 2;
}
