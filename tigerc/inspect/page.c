/* page.c - a file apart, so that the playground, which is the page already, can leave it out.  */
#include "inspect/page.h"

const char report_page[] =
#include "inspect/page.inc"
    ;
