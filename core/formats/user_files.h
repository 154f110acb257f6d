#pragma once

#include <QStringList>

namespace warren {

/// A folder of Warren's in the user's data folder. It is made if it is missing.
QString userFolder(const QString &name);

/// Things that the user saves under a name, such as presets and stamps: one file each.
class UserFiles {
public:
    UserFiles(QString folder, QString suffix) : m_folder(std::move(folder)), m_suffix(std::move(suffix)) {}

    QStringList names() const;
    /// Any text will do as a name.
    QString path(const QString &name) const;
    void remove(const QString &name) const;

private:
    QString m_folder;
    QString m_suffix;
};

} // namespace warren
