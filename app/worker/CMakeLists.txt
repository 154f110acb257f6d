find_package(Boost 1.74 REQUIRED CONFIG)

# No Qt: a worker starts in about a millisecond.
warren_sources(sources .)
add_executable(warren-worker ${sources})
target_compile_definitions(warren-worker PRIVATE BOOST_DLL_USE_STD_FS)
target_link_libraries(warren-worker PRIVATE warren_abi Boost::headers Threads::Threads ${CMAKE_DL_LIBS})
set_target_properties(warren-worker PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${WARREN_PRIVATE_DIR})
install(TARGETS warren-worker RUNTIME DESTINATION ${WARREN_PRIVATE_DIR})
