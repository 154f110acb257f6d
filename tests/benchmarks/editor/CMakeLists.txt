add_executable(editor_bench EXCLUDE_FROM_ALL main.cpp ../core/table.cpp)
target_include_directories(editor_bench PRIVATE ../core)
target_link_libraries(editor_bench PRIVATE warren_editor Qt6::Test)
add_dependencies(warren_benchmarks editor_bench)
