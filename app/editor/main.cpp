#include "editor/editor.h"
#include "editor/window/welcome_page.h"
#include "host/scan.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace warren;

int main(int argc, char **argv) {
    const QApplication application(argc, argv);
    editor::prepareApplication();

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("An editor for mazes and dungeons."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("MAP", Tr::tr("Maps to open."), "[MAP...]");
    const QCommandLineOption sample("sample", Tr::tr("Open a sample dungeon."));
    const QCommandLineOption pluginFolder("plugin-dir", Tr::tr("Also look for plugins in this folder."),
                                          "DIR");
    parser.addOptions({sample, pluginFolder});
    parser.process(application);

    editor::Editor editor({.folders = parser.values(pluginFolder)});
    if (parser.isSet(sample))
        editor::openSample(editor.workspace());
    for (const QString &path : parser.positionalArguments())
        editor.files().open(path);
    return QApplication::exec();
}
