core_sources += \
	lib/os/child_posix.c \
	lib/os/child.h \
	lib/os/libarchive.h \
	lib/os/libarchive_posix.c \
	lib/os/os.h \
	lib/os/posix.c \
	lib/os/workers.c \
	lib/os/workers.h
