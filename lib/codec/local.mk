core_sources += \
	lib/codec/codec.c \
	lib/codec/codec.h \
	lib/codec/disguise.c \
	lib/codec/disguise.h \
	lib/codec/failure.h \
	lib/codec/json.c \
	lib/codec/lzstring.h \
	lib/codec/lzstring_decode.c \
	lib/codec/lzstring_encode.c
