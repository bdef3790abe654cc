dist_man1_MANS =

# --program-prefix renames the program's page alone.
notrans_dist_man3_MANS =

notrans_dist_man7_MANS =
