core_sources += \
	lib/os/child.h \
	lib/os/libarchive.h \
	lib/os/os.h \
	lib/os/workers.c \
	lib/os/workers.h
if WINDOWS
core_sources += \
	lib/os/child_windows.c \
	lib/os/libarchive_windows.c \
	lib/os/libc_windows.c \
	lib/os/sandbox_windows.c \
	lib/os/sandbox_windows.h \
	lib/os/wide_windows.c \
	lib/os/wide_windows.h \
	lib/os/windows.c
else
core_sources += \
	lib/os/child_posix.c \
	lib/os/libarchive_posix.c \
	lib/os/posix.c
endif
