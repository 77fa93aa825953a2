core_sources += \
	lib/os/os.h \
	lib/os/posix.c \
	lib/os/workers.c \
	lib/os/workers.h
