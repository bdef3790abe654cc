dist_man1_MANS = tigerc.1

# --program-prefix renames the program's page alone.
notrans_dist_man3_MANS =

notrans_dist_man7_MANS = tiger.7
