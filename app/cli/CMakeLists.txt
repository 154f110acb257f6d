find_package(CLI11 REQUIRED)

warren_sources(sources .)
add_executable(warren ${sources})
target_include_directories(warren PRIVATE ..)
target_compile_options(warren PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(warren PRIVATE warren_host warren_formats CLI11::CLI11)
warren_precompile(warren REUSE_FROM warren_platform)
add_dependencies(warren warren-worker warren_plugins)
