vimdir = $(datadir)/vim/vimfiles
nvimdir = $(datadir)/nvim/site
vim_files = compiler/tigerc.vim ftdetect/tiger.vim ftplugin/tiger.vim indent/tiger.vim \
	syntax/tiger.vim

# Emacs activates the packages in site-lisp/elpa at its start, so no file in /etc is needed.
emacsdir = $(datadir)/emacs/site-lisp/elpa/tiger-mode-$(VERSION)
dist_emacs_DATA = emacs/tiger-mode.el emacs/tiger-mode-autoloads.el
emacs_DATA = tiger-mode-pkg.el

nobase_dist_pkgdata_DATA = \
	vscode/extension.js \
	vscode/language-configuration.json \
	vscode/package.json \
	vscode/tiger.tmLanguage.json

EXTRA_DIST = vim vscode/.eslintrc.json
CLEANFILES = tiger-mode-pkg.el

tiger-mode-pkg.el: Makefile
	$(AM_V_GEN)echo '(define-package "tiger-mode" "$(VERSION)" "Major mode for Tiger")' >$@

install-data-local:
	for folder in '$(DESTDIR)$(vimdir)' '$(DESTDIR)$(nvimdir)'; do \
	  for file in $(vim_files); do \
	    $(MKDIR_P) "$$folder/$${file%/*}" && \
	    $(INSTALL_DATA) $(srcdir)/vim/$$file "$$folder/$$file" || exit; \
	  done; \
	done

uninstall-local:
	for file in $(vim_files); do \
	  rm -f '$(DESTDIR)$(vimdir)'/$$file '$(DESTDIR)$(nvimdir)'/$$file || exit; \
	done
