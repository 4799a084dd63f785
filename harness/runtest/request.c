#include "runtest/request.h"

Request request;

bool request_selects(void)
{
    return request.filters || request.failed || request.shard.count > 0;
}

bool request_excuses_mismatches(void)
{
    return request.pass == PASS_REPAIR;
}
