#include "io/source.h"

#define SYSTEM_FILE "System.json"
enum data_name data_name_of(const char *name);
