add_library(warren_sdk INTERFACE)
target_include_directories(warren_sdk INTERFACE .)

# `warren plugin new` reads the headers and the templates, and the manual the examples, so the build tree has them too.
function(warren_sdk_files pattern destination)
    file(GLOB files CONFIGURE_DEPENDS ${pattern})
    foreach(file IN LISTS files)
        get_filename_component(name ${file} NAME)
        configure_file(${file} ${PROJECT_BINARY_DIR}/${destination}/${name} COPYONLY)
    endforeach()
    install(FILES ${files} DESTINATION ${destination})
endfunction()

warren_sdk_files(*.h* include/warren)
warren_sdk_files(templates/* share/warren/templates)
warren_sdk_files(examples/* share/warren/examples)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(WarrenConfigVersion.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES WarrenConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/WarrenConfigVersion.cmake DESTINATION share/cmake/Warren)
