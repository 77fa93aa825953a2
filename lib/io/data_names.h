/* The file names by which a data folder is recognised. */
#ifndef RPG_IO_DATA_NAMES_H
#define RPG_IO_DATA_NAMES_H

enum data_name {
    DATA_NAME_OTHER,
    DATA_NAME_MAP,
    DATA_NAME_TABLE,
    DATA_NAME_SYSTEM, /* The surest sign comes last. */
};

#define SYSTEM_FILE "System.json"
/* Ends the name of a file in which a merge left its conflicts. */
#define CONFLICTS_SUFFIX ".conflicts"

enum data_name data_name_of(const char *name);

#endif
