/* contained.c - linked with the compiler's own main, this makes a tigerc that looks for its control
   group under the folder `mock'.  */
const char cgroup_mock_root[] = "mock";
