dist_man1_MANS = tigerc.1
if HAVE_PYTHON
dist_man1_MANS += tigerc-check.1
endif
if HAVE_JANSSON
dist_man1_MANS += tigerc-lsp.1
endif

# --program-prefix renames the programs' pages alone.
notrans_dist_man3_MANS = tiger-library.3

notrans_dist_man7_MANS = tiger.7

# Each function that the library's page names gets a link to it.
function_pages = sed -n 's/^\(tiger_[a-z_]*\),*$$/\1.3/p' $(srcdir)/tiger-library.3

install-data-hook:
	for page in `$(function_pages)`; do \
	  ln -sf tiger-library.3 '$(DESTDIR)$(man3dir)'/$$page || exit; \
	done

uninstall-hook:
	for page in `$(function_pages)`; do rm -f '$(DESTDIR)$(man3dir)'/$$page; done
