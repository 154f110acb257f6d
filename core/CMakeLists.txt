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
warren_precompile(warren_model PRIVATE
    <QCoreApplication> <QDir> <QHash> <QJsonArray> <QJsonDocument> <QJsonObject> <QMap> <QRect> <QSharedData>
    <algorithm> <array> <atomic> <functional> <memory> <mutex> <optional> <span> <vector>)
