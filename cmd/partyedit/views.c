#include "app.h"

extern const struct view_ops slots_view;
extern const struct view_ops party_view;
extern const struct view_ops member_view;
extern const struct view_ops equipment_view;
extern const struct view_ops bag_view;
extern const struct view_ops switches_view;
extern const struct view_ops variables_view;
extern const struct view_ops map_view;
extern const struct view_ops battle_view;
extern const struct view_ops raw_view;
extern const struct view_ops problems_view;
extern const struct view_ops changes_view;

const struct view_ops *const all_views[] = {
    &slots_view,     &party_view, &member_view, &equipment_view, &bag_view,      &switches_view,
    &variables_view, &map_view,   &battle_view, &raw_view,       &problems_view, &changes_view,
};
const size_t view_count = COUNT_OF(all_views);
