#include "runtest/request.h"

Request request;

bool request_selects(void)
{
    return request.filters || request.failed || request.shard.count > 0;
}
