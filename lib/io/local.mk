core_sources += \
	lib/io/asar.c \
	lib/io/backup.c \
	lib/io/backup.h \
	lib/io/backup_tar.c \
	lib/io/backup_tar.h \
	lib/io/file.c \
	lib/io/file.h \
	lib/io/journal.c \
	lib/io/journal.h \
	lib/io/layout.c \
	lib/io/layout.h \
	lib/io/packed.c \
	lib/io/packed.h \
	lib/io/rgssad.c \
	lib/io/series.c \
	lib/io/series.h \
	lib/io/source.c \
	lib/io/source.h \
	lib/io/stamp.c \
	lib/io/stamp.h \
	lib/io/unpack.c \
	lib/io/unpack.h \
	lib/io/write.c \
	lib/io/write.h
