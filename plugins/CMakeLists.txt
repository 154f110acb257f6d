add_library(warren_sdk INTERFACE)
target_include_directories(warren_sdk INTERFACE sdk)
