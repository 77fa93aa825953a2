EXTRA_DIST += \
	tests/windows/console_windows.c \
	tests/windows/example.sh \
	tests/windows/jobs.sh \
	tests/windows/partyedit.sh \
	tests/windows/run.sh \
	tests/windows/scripts.sh

.PHONY: check-wine
if WINDOWS
# Debian's Wine cannot start when Linux's randomised heap lands on an address that Windows fixes.
# That happens once in a few thousand starts, so setarch turns the randomness off.
# make check-wine LINUX_BIN=folder [ONLY='test...']
check-wine: $(host_program) tests/unit$(EXEEXT)
	@SOURCE_DIR='$(abs_top_srcdir)' BUILD_DIR='$(abs_top_builddir)' \
		setarch -R bash '$(srcdir)/tests/windows/run.sh' $(windows_zip) $${ONLY-}
endif
