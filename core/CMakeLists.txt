# Row loops are written for the vectoriser, which GCC 12 hardly uses at -O2 with its own cost model.
if(NOT WARREN_LINT)
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>)
endif()

# One library a layer. What each links is all that it may use. None needs more of Qt than QtCore, so the
# command line starts quickly and without a display.
function(warren_core_library name)
    warren_sources(sources ${name})
    add_library(warren_${name} STATIC ${sources})
    target_link_libraries(warren_${name} PUBLIC ${ARGN})
    if(NOT name STREQUAL model)
        warren_precompile(warren_${name} REUSE_FROM warren_model)
    endif()
endfunction()

warren_core_library(model Qt6::Core Threads::Threads)
target_include_directories(warren_model PUBLIC .)
target_compile_definitions(warren_model PUBLIC
    WARREN_PRIVATE_DIR="${WARREN_PRIVATE_DIR}" WARREN_VERSION="${PROJECT_VERSION}")
warren_precompile(warren_model PRIVATE
    <QCoreApplication> <QDir> <QHash> <QJsonArray> <QJsonDocument> <QJsonObject> <QMap> <QRect> <QSharedData>
    <algorithm> <array> <atomic> <functional> <memory> <mutex> <optional> <span> <vector>)

find_package(PNG REQUIRED)
warren_core_library(render warren_model)
target_link_libraries(warren_render PRIVATE PNG::PNG)

find_package(ZLIB REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
warren_core_library(formats warren_render warren_editing)
target_include_directories(warren_formats SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
target_link_libraries(warren_formats PRIVATE ZLIB::ZLIB ${ZSTD_LIBRARY})
target_compile_definitions(warren_formats PRIVATE ZLIB_CONST)

warren_core_library(analysis warren_model)
warren_core_library(editing warren_analysis)
warren_core_library(host warren_editing warren_sdk)
