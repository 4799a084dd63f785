#include "runtest/request.h"

Settings settings;

gboolean settings_select(void)
{
    return settings.filters->len > 0 || settings.failed || settings.shard.count > 0;
}
