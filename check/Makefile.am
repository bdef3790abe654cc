# tigerc-check needs Python.  Without it this folder is only distributed.
EXTRA_DIST = completion.bash evaluate.py soak.py tigerc-check.in
CLEANFILES = tigerc-check

# The package and the programs are taken whole, so a new file needs no line here.
files = cd $(srcdir) && find rules tigerc_check -type f ! -name '*~' ! -name '*.pyc' ! -name '.*'
installed_files = $(files) ! -path 'tigerc_check/soak/*'

dist-hook:
	for file in `$(files)`; do \
	  $(MKDIR_P) "$(distdir)/$${file%/*}" && cp -p $(srcdir)/$$file "$(distdir)/$$file" || exit; \
	done

if HAVE_PYTHON
packagedir = $(pkgdatadir)/check
completionsdir = $(datadir)/bash-completion/completions
program = `echo tigerc-check | sed '$(transform)'`

# Writes the command.  The shell's $package and $tigerc say where those are, from its folder.
launcher = sed -e 's|[@]PYTHON@|$(PYTHON)|' -e 's|[@]VERSION@|$(VERSION)|' \
	-e "s|[@]package@|$$package|" -e "s|[@]tigerc@|$$tigerc|" $(srcdir)/tigerc-check.in
way_between = $(PYTHON) -c 'import os, sys; print(os.path.relpath(sys.argv[2], sys.argv[1]))'

noinst_SCRIPTS = tigerc-check
tigerc-check: tigerc-check.in Makefile
	$(AM_V_GEN)package='$(srcdir)' tigerc=../tigerc/tigerc; $(launcher) >$@ && chmod +x $@

# The command is written again here, since "make install" may be given other folders.
install-exec-local:
	$(MKDIR_P) "$(DESTDIR)$(bindir)"
	package=`$(way_between) "$(bindir)" "$(packagedir)"` && \
	tigerc=`echo tigerc | sed '$(transform)'` && target="$(DESTDIR)$(bindir)/$(program)" && \
	rm -f "$$target" && $(launcher) >"$$target" && chmod 755 "$$target"

# A test that an earlier version installed must not stay.
install-data-local: remove-package
	for folder in `$(installed_files) | sed 's|/[^/]*$$||' | sort -u`; do \
	  $(MKDIR_P) "$(DESTDIR)$(packagedir)/$$folder" && \
	  $(INSTALL_DATA) `$(installed_files) | sed -n "s|^$$folder/[^/]*$$|$(srcdir)/&|p"` \
	    "$(DESTDIR)$(packagedir)/$$folder" || exit; \
	done
	$(MKDIR_P) "$(DESTDIR)$(completionsdir)"
	$(INSTALL_DATA) $(srcdir)/completion.bash "$(DESTDIR)$(completionsdir)/$(program)"

uninstall-local: remove-package
	rm -f "$(DESTDIR)$(bindir)/$(program)" "$(DESTDIR)$(completionsdir)/$(program)"

.PHONY: remove-package
remove-package:
	rm -rf "$(DESTDIR)$(packagedir)/rules" "$(DESTDIR)$(packagedir)/tigerc_check"
endif
