unit_sources += \
	tests/base/doc_test.c \
	tests/base/memory_test.c \
	tests/base/number_test.c \
	tests/base/text_test.c \
	tests/base/wildcard_test.c
if !WINDOWS
unit_sources += \
	tests/base/wildcard_test_posix.c
endif
