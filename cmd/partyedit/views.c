#include "view.h"

extern const struct view_ops slots_view;
extern const struct view_ops party_view;
extern const struct view_ops bag_view;
extern const struct view_ops equipment_view;

const struct view_ops *const all_views[] = {
    &slots_view,
    &party_view,
    &bag_view,
    &equipment_view,
};
const size_t view_count = COUNT_OF(all_views);
