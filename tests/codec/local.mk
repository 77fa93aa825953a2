unit_sources += \
	tests/codec/bugfables_test.c \
	tests/codec/codec_test.c \
	tests/codec/data_view_test.c \
	tests/codec/marshal_test.c
