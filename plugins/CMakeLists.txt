add_subdirectory(sdk)

# The row loops of the built-ins are written for the vectoriser, which GCC 12 hardly uses below -O3.
add_compile_options($<$<NOT:$<CONFIG:Debug>>:-O3>)

# What is inlined into a hot loop depends on the size of its unit, and these sources have few headers to share.
set(CMAKE_UNITY_BUILD ${WARREN_LINT})

warren_sources(sources common)
add_library(warren_plugin_common STATIC ${sources})
target_include_directories(warren_plugin_common PUBLIC .)
target_link_libraries(warren_plugin_common PUBLIC warren_sdk)
target_compile_definitions(warren_plugin_common PUBLIC WARREN_PLUGINS_VERSION="${PROJECT_VERSION}")

add_custom_target(warren_plugins)
foreach(library mazes dungeons terrain filters solvers)
    warren_sources(sources ${library})
    add_library(warren_${library} MODULE ${sources})
    target_link_libraries(warren_${library} PRIVATE warren_plugin_common)
    set_target_properties(warren_${library} PROPERTIES
        PREFIX ""
        OUTPUT_NAME ${library}
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${WARREN_PRIVATE_DIR}/plugins)
    add_dependencies(warren_plugins warren_${library})
    install(TARGETS warren_${library} LIBRARY DESTINATION ${WARREN_PRIVATE_DIR}/plugins)
endforeach()
