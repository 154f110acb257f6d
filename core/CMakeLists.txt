# Row loops are written for the vectoriser, which GCC 12 hardly uses at -O2 with its own cost model.
if(NOT WARREN_LINT)
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>)
endif()

# One library a folder. What each links is all that it may use.
function(warren_core_library name)
    warren_sources(sources ${name})
    add_library(warren_${name} STATIC ${sources})
    target_include_directories(warren_${name} PUBLIC .)
    target_link_libraries(warren_${name} PUBLIC ${ARGN})
endfunction()

# The level library: standard C++, with no Qt, files or processes.
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(nlohmann_json 3.11 REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

warren_core_library(base)
target_link_libraries(warren_base PRIVATE Boost::headers)
warren_core_library(model warren_base)
warren_core_library(art warren_model)
warren_core_library(analysis warren_art)
target_link_libraries(warren_analysis PRIVATE Boost::headers)
warren_core_library(editing warren_analysis)
warren_core_library(abi warren_sdk)
warren_core_library(native warren_model nlohmann_json::nlohmann_json)
target_include_directories(warren_native SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
target_link_libraries(warren_native PRIVATE Boost::headers ${ZSTD_LIBRARY})
warren_core_library(running warren_editing warren_abi warren_native)
# One unit each: the standard library's templates, and the JSON parser's, are then made once.
set_target_properties(warren_native warren_running PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
add_library(warren_level INTERFACE)
target_link_libraries(warren_level INTERFACE warren_running)

if(WARREN_LEVEL_ONLY)
    return()
endif()

target_compile_definitions(warren_base PRIVATE WARREN_THREADS=1)
target_link_libraries(warren_base PUBLIC Threads::Threads)

# The rest needs no more of Qt than QtCore, so the command line starts quickly and without a display.
warren_core_library(platform warren_base Qt6::Core)
target_compile_definitions(warren_platform PUBLIC
    WARREN_PRIVATE_DIR="${WARREN_PRIVATE_DIR}" WARREN_VERSION="${PROJECT_VERSION}")
warren_precompile(warren_platform PRIVATE
    <QCoreApplication> <QDir> <QHash> <QJsonArray> <QJsonDocument> <QJsonObject> <QMap> <QRect>
    <algorithm> <array> <atomic> <functional> <map> <memory> <mutex> <optional> <span> <vector>)

find_package(PNG REQUIRED)
warren_core_library(render warren_art warren_platform)
target_link_libraries(warren_render PRIVATE PNG::PNG)

find_package(ZLIB REQUIRED)
warren_core_library(formats warren_render warren_editing warren_native)
target_include_directories(warren_formats SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
target_link_libraries(warren_formats PRIVATE ZLIB::ZLIB ${ZSTD_LIBRARY})
target_compile_definitions(warren_formats PRIVATE ZLIB_CONST)

warren_core_library(host warren_running warren_platform)

foreach(name render formats host)
    warren_precompile(warren_${name} REUSE_FROM warren_platform)
endforeach()
