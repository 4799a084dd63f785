# dotd sweep
