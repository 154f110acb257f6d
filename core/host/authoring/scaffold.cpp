#include "host/authoring/scaffold.h"

#include "host/worker/worker.h"
#include "model/palette.h"

#include <QDir>
#include <QScopeGuard>

namespace warren {
namespace {

using Replacements = QList<std::pair<QString, QString>>;

void copyText(const QString &from, const QString &to, const Replacements &replacements = {}) {
    QFile source(from), target(to);
    if (!source.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("Cannot read %1: %2.").arg(from, source.errorString()));
    QByteArray text = source.readAll();
    for (const auto &[placeholder, value] : replacements)
        text.replace(placeholder.toUtf8(), value.toUtf8());
    if (!target.open(QIODevice::WriteOnly) || target.write(text) != text.size() || !target.flush())
        throw Error(Tr::tr("Cannot write %1: %2.").arg(to, target.errorString()));
}

QString firstUse(Algorithm::Kind kind) {
    if (kind == Algorithm::Kind::Solver)
        return "warren generate prim --size 41x15 | warren solve - --solver my-plugin --plugin-dir .";
    return QString("warren generate %1my-plugin --size 41x15 --plugin-dir .")
        .arg(kind == Algorithm::Kind::Filter ? "prim " : "");
}

} // namespace

QString createPlugin(const QString &parent, const QString &name, Algorithm::Kind kind,
                     PluginLanguage language) {
    if (!isId(name) || name.startsWith(u'-'))
        throw Error(
            Tr::tr(
                "'%1' cannot name a plugin. Use 1 to 64 ASCII letters, digits, '_' and, except at the start, '-'.")
                .arg(name));
    const QDir folder(QDir(parent).filePath(name));
    if (QFileInfo::exists(folder.path()))
        throw Error(Tr::tr("%1 exists already.").arg(folder.path()));
    if (!QDir(parent).mkdir(name))
        throw Error(Tr::tr("Cannot make the folder %1.").arg(folder.path()));
    auto undo = qScopeGuard([&] { QDir(folder).removeRecursively(); });

    const bool isC = language == PluginLanguage::C;
    const QString extension = isC ? ".c" : ".cpp", source = "my-plugin" + extension;
    QString build = QString("%1 -shared -fPIC -O2 -I. %2 -o my-plugin.so").arg(isC ? "cc" : "c++", source);
    const QString kindName = Algorithm{.kind = kind}.kindName();
    const Replacements replacements{{"@KIND@", kindName},      {"@LANGUAGE@", isC ? "C" : "CXX"},
                                    {"@SOURCE@", source},      {"@BUILD@", build},
                                    {"@USE@", firstUse(kind)}, {"my-plugin", name}};

    const QString prefix = QDir::cleanPath(QDir(privateFolder()).canonicalPath() + "/../..");
    const QDir templates(prefix + "/share/warren/templates"), headers(prefix + "/include/warren");
    copyText(templates.filePath(kindName + extension), folder.filePath(name + extension), replacements);
    for (const char *file : {"CMakeLists.txt", "README.md"})
        copyText(templates.filePath(QString(file) + ".in"), folder.filePath(file), replacements);
    for (const QString &header : headers.entryList({"warren_*.h", "warren_*.hpp"}, QDir::Files))
        copyText(headers.filePath(header), folder.filePath(header));
    undo.dismiss();
    return build.replace("my-plugin", name);
}

} // namespace warren
