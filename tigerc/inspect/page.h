/* page.h - the markup, style and scripts of page/, which come before a report's records.  */
#ifndef TIGERC_INSPECT_PAGE_H
#define TIGERC_INSPECT_PAGE_H

extern const char report_page[];

#endif
