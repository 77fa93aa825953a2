bin_PROGRAMS += bin/dbinfo
bin_dbinfo_SOURCES = \
	cmd/dbinfo/graph.c \
	cmd/dbinfo/list.c \
	cmd/dbinfo/main.c \
	cmd/dbinfo/map.c \
	cmd/dbinfo/query.h \
	cmd/dbinfo/show.c \
	cmd/dbinfo/turns.c \
	cmd/dbinfo/troop.c \
	cmd/dbinfo/uses.c
