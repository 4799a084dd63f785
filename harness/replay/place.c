#include "replay/place.h"

constexpr guint PLACE_BITS = 22;

Place place_at(guint file, guint step, guint row)
{
    return ((((Place)file << PLACE_BITS) + step) << PLACE_BITS) + row;
}

guint place_file(Place place)
{
    return (guint)(place >> 2 * PLACE_BITS);
}

Place place_step(Place place)
{
    return place >> PLACE_BITS << PLACE_BITS;
}

Place place_next_step(Place place)
{
    return place_step(place) + place_at(0, 1, 0);
}
