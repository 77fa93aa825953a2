core_sources += \
	lib/os/child.c \
	lib/os/child.h \
	lib/os/os.h \
	lib/os/posix.c \
	lib/os/workers.c \
	lib/os/workers.h
