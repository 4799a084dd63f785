// Whether something that the suite started is still running. It may change any file at any moment,
// and the suite may count on the time that its own commands take, so nothing runs ahead meanwhile.
#pragma once

bool background_is_running(void);
