/* What some jobs need beside the samples. Each works in the scratch folder, which is current. */
#pragma once

/* js/plugins.js and a plugin with typed settings, which name item 1 and switch 14. */
void set_up_plugins(void);
/* packed/ is the VX Ace sample in an encrypted archive. */
void set_up_packed_game(void);
void set_up_xp(void);
/* The game here and the mod theirs/ have each added an item to base/, changed the same price, and
 * changed a setting of a plugin. */
void set_up_merge(void);
/* save/file1.rmmzsave was written twice, and the second write undone. */
void set_up_save_backups(void);
/* Items.json was written, and then Weapons.json. */
void set_up_database_backups(void);
