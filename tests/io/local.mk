unit_sources += \
	tests/io/test_file.c \
	tests/io/test_source.c \
	tests/io/test_write.c
