core_sources += \
	lib/base/arena.c \
	lib/base/arena.h \
	lib/base/buffer.c \
	lib/base/buffer.h \
	lib/base/doc.c \
	lib/base/doc.h \
	lib/base/doc_list.c \
	lib/base/doc_list.h \
	lib/base/doc_read.c \
	lib/base/doc_write.c \
	lib/base/error.c \
	lib/base/error.h \
	lib/base/hash.h \
	lib/base/limits.h \
	lib/base/number.c \
	lib/base/number.h \
	lib/base/text.c \
	lib/base/text.h \
	lib/base/utf8.c \
	lib/base/utf8.h \
	lib/base/version.c \
	lib/base/wildcard.c \
	lib/base/wildcard.h
