EXTRA_DIST += windows/README.txt windows/dependencies.mk windows/zip.sh

.PHONY: zip
if WINDOWS
windows_zip = $(distdir)-windows.zip
CLEANFILES += $(windows_zip)

# make zip LICENSES=folder
zip: all
	@rm -rf installed $(windows_zip)
	@log=$$($(MAKE) $(AM_MAKEFLAGS) install DESTDIR='$(abs_builddir)/installed' 2>&1) || \
		{ echo "$$log"; exit 1; }
	$(AM_V_GEN)STRIP='$(STRIP)' OBJDUMP='$(OBJDUMP)' $(SHELL) '$(srcdir)/windows/zip.sh' \
		'installed$(prefix)' '$(LICENSES)' $(windows_zip)
	@rm -rf installed
endif
