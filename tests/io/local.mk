unit_sources += \
	tests/io/file_test.c \
	tests/io/rgssad_test.c \
	tests/io/source_test.c \
	tests/io/write_test.c \
	tests/io/writing.c \
	tests/io/writing.h
if WINDOWS
unit_sources += \
	tests/io/write_test_windows.c
else
unit_sources += \
	tests/io/write_test_posix.c
endif
