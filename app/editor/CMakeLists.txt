find_package(Qt6 REQUIRED COMPONENTS Widgets Svg PrintSupport LinguistTools)

# A library, so that tests and benchmarks drive the same widgets as users do.
warren_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(warren_editor STATIC ${sources})
set_target_properties(warren_editor PROPERTIES AUTOMOC ON)
target_include_directories(warren_editor PUBLIC ..)
target_link_libraries(warren_editor PUBLIC warren_host warren_formats Qt6::Widgets PRIVATE Qt6::Svg Qt6::PrintSupport)
add_dependencies(warren_editor warren-worker warren_plugins)
warren_precompile(warren_editor PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog> <QDialogButtonBox> <QDir> <QFormLayout>
    <QJsonObject> <QKeyEvent> <QLabel> <QLineEdit> <QMenu> <QPainter> <QPointer> <QPushButton> <QSettings> <QSpinBox>
    <QThreadPool> <QTimer> <QToolButton> <QTreeWidget> <functional> <mutex> <optional> <span>)

# Only the pixel loops gain from full optimisation, which is slow to compile. A source with options of its own
# would drop out of the linter's unity build.
if(NOT CMAKE_UNITY_BUILD)
    list(FILTER sources EXCLUDE REGEX "/canvas/")
    set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
endif()

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(warren_editor icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${translations} OPTIONS -silent)
qt_add_resources(warren_editor translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

add_executable(warren-editor main.cpp)
target_link_libraries(warren-editor PRIVATE warren_editor)
