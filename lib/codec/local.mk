core_sources += \
	lib/codec/codec.c \
	lib/codec/codec.h \
	lib/codec/disguise.c \
	lib/codec/disguise.h \
	lib/codec/marshal.c \
	lib/codec/marshal.h \
	lib/codec/marshal_json.c \
	lib/codec/marshal_json.h \
	lib/codec/marshal_json_build.c \
	lib/codec/marshal_json_print.c \
	lib/codec/marshal_read.c \
	lib/codec/marshal_write.c
