/* What can be done with the backups of a save or a database: see rpg_save_use_backups and
 * rpg_draft_use_backups. */
#ifndef RPGKIT_BACKUP_H
#define RPGKIT_BACKUP_H

/* Each but pruning is a write with a backup of its own, and gives RPG_ERR_NOT_FOUND if there is no
 * backup to do it with. Undo and redo ignore the number, and give RPG_ERR_CHANGED if someone else
 * has written since. Append only. */
typedef enum {
    RPG_BACKUP_UNDO,    /* Step back one write. */
    RPG_BACKUP_REDO,    /* Step forward again, unless there has been a write since the undo. */
    RPG_BACKUP_RESTORE, /* Bring back what was there before the write of that number. */
    RPG_BACKUP_PRUNE,   /* Delete all backups but that many of the newest. */
} rpg_backup_action;

#endif
