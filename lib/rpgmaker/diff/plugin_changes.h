/* The changes to js/plugins.js, by plugin and setting. */
#pragma once

#include "rpgmaker/diff/data_changes.h"
#include "rpgmaker/diff/plugin_list.h"

rpg_status report_plugin_changes(const struct file_report *report,
                                 const struct listed_plugins lists[SIDES], rpg_error *err);
